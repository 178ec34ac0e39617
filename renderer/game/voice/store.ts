import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { textForVoice, type SpeechPart } from '../../../shared/letters/speech/parts'
import { rateOf, shortlist, voicesFor as rankedVoices } from '../../../shared/letters/speech/voices'
import { bridge } from '../../bridge'
import { useMedia } from '../../ui/media/store'
import { afterPaint } from '../../ui/shell/after-paint'
import { useNotices } from '../../ui/shell/notices'
import { useSettings } from '../../ui/shell/settings'
import { useSystem } from '../../ui/shell/system'
import { adviceFor, systemName } from './advice'

/** Whether a language can be spoken. `waiting` usually ends within seconds, and `none` may yet turn into `ready`. */
export type VoiceState = 'ready' | 'waiting' | 'none' | 'off'

/** How long the system has to name its voices before it counts as having none. A test waits this long for one. */
const PATIENCE_MS = 30_000
/** The list is empty when first read, and when Chromium first reports it. The next report is the system's answer. */
const EARLY_READINGS = 2
const AFTER_LAUNCH_MS = 1000
const PAUSE_MS = 1200
const MS_A_CHARACTER = 120

/** A plain text, or the parts of what is to be said. */
export type Speech = string | readonly SpeechPart[]

const partsOf = (speech: Speech): readonly SpeechPart[] =>
  typeof speech === 'string' ? [{ kind: 'text', text: speech }] : speech

/** Some systems never tell when a text has been said, so it is given as long as slow speech takes. */
function untilSaid(utterance: SpeechSynthesisUtterance | undefined): Promise<unknown> {
  return new Promise((resolve) => {
    if (utterance) utterance.onend = utterance.onerror = resolve
    setTimeout(resolve, PAUSE_MS + (utterance?.text.length ?? 0) * MS_A_CHARACTER)
  })
}

/** The system's voices, which are first asked for when one is wanted, after the next paint. */
function useSystemVoices() {
  const voices = shallowRef<readonly SpeechSynthesisVoice[]>([])
  const isWaiting = shallowRef(true)
  let isAsked = false
  let readings = 0

  function read(): void {
    voices.value = shortlist(speechSynthesis.getVoices())
    if (voices.value.length > 0 || ++readings > EARLY_READINGS) isWaiting.value = false
  }

  async function listen(): Promise<void> {
    setTimeout(() => (isWaiting.value = false), PATIENCE_MS)
    // Chromium can be started without speech.
    if (!('speechSynthesis' in globalThis && (await bridge.wakeSpeech())))
      return void (isWaiting.value = false)
    speechSynthesis.addEventListener('voiceschanged', read)
    read()
  }

  function ask(): void {
    if (isAsked) return
    isAsked = true
    afterPaint(() => void listen())
  }

  return { voices, isWaiting, ask }
}

/** Speaks with a word's recording, or else the system's local voices. No caller waits for either. */
export const useVoice = defineStore('voice', () => {
  const settings = useSettings()
  const system = useSystem()
  const media = useMedia()
  const { voices, isWaiting, ask } = useSystemVoices()
  /** What is still to be said: after the next paint, or when the voices come. */
  let unsaid: { text: string; language: string } | undefined
  let hasSpoken = false
  let playing = new AbortController()

  const ranked = computed(() => {
    const all = voices.value
    const known = new Map<string, SpeechSynthesisVoice[]>()
    return (language: string) => {
      if (!known.has(language)) known.set(language, rankedVoices(all, language, system.languages))
      return known.get(language) ?? []
    }
  })
  const voicesFor = (language: string): SpeechSynthesisVoice[] => ranked.value(language)

  /** The one that the player picked, if this computer has it, or else the best. */
  function voiceFor(language: string): SpeechSynthesisVoice | undefined {
    const all = voicesFor(language)
    return all.find(({ name }) => name === settings.chosen.voices[language]) ?? all[0]
  }

  /** Whether some speech has a recording that will be played. */
  const isRecorded = (speech: Speech): boolean =>
    settings.chosen.speech !== 'off' && partsOf(speech).some(({ sound }) => sound && !media.broken.has(sound))

  /** Whether a language can be spoken, or else some speech in it that may have been recorded. */
  function stateFor(language: string, speech: Speech = ''): VoiceState {
    if (settings.chosen.speech === 'off') return 'off'
    ask()
    if (isRecorded(speech)) return 'ready'
    return voiceFor(language) ? 'ready' : isWaiting.value ? 'waiting' : 'none'
  }

  /** Whether a word has a recording, or its language has a voice or may yet prove to. */
  const maySpeak = (language: string, sound?: string): boolean =>
    ['ready', 'waiting'].includes(stateFor(language, [{ kind: 'word', text: '', sound }]))

  function utter(text: string, language: string): SpeechSynthesisUtterance | undefined {
    const { speech } = settings.chosen
    const voice = voiceFor(language)
    if (!voice || speech === 'off') return undefined
    const utterance = new SpeechSynthesisUtterance(text)
    const rate = rateOf(speech, systemName() === 'windows')
    hasSpoken = true
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate }))
    return utterance
  }

  function sayUnsaid(): void {
    if (!unsaid || isWaiting.value) return
    const { text, language } = unsaid
    unsaid = undefined
    utter(text, language)
  }

  /** Plays the recordings, with any text between them in the system's voice. That stands in for one that is broken. */
  async function play(parts: readonly SpeechPart[], language: string, signal: AbortSignal): Promise<void> {
    const { playSound } = await import('../../ui/media/player')
    for (const part of parts) {
      if (signal.aborted) return
      if (!part.sound) await untilSaid(utter(textForVoice([part], language), language))
      else if (!(await playSound(part.sound, signal)) && !signal.aborted) return say(parts, language)
    }
  }

  /** Ends what is being said, and drops what waits to be. The session calls it whenever its round changes. */
  function stop(): void {
    unsaid = undefined
    playing.abort()
    if (hasSpoken) speechSynthesis.cancel()
    hasSpoken = false
  }

  /** Says a text in place of any other, with its gaps and pictures left out. With no voice it stays silent. */
  function say(speech: Speech, language: string): void {
    stop()
    if (isRecorded(speech)) {
      const { signal } = (playing = new AbortController())
      return afterPaint(() => void play(partsOf(speech), language, signal))
    }
    const spoken = textForVoice(partsOf(speech), language)
    if (!spoken || stateFor(language) === 'off') return
    unsaid = { text: spoken, language }
    afterPaint(sayUnsaid)
  }

  /** For a click, which is owed an answer even when there is no voice. */
  function sayOrExplain(speech: Speech, language: string): void {
    if (stateFor(language, speech) === 'none') useNotices().tell(adviceFor(language))
    else say(speech, language)
  }

  /** Asks for the voices once the launch is well over, so that they are there when the first round ends. */
  function prepare(): void {
    setTimeout(() => settings.chosen.speech === 'off' || ask(), AFTER_LAUNCH_MS)
  }

  watch(isWaiting, sayUnsaid)
  watch(() => settings.chosen.speech, stop, { flush: 'sync' })

  const hasVoices = computed(() => settings.chosen.speech !== 'off' && voices.value.length > 0)

  return { say, sayOrExplain, stop, stateFor, maySpeak, voiceFor, voicesFor, hasVoices, isRecorded, prepare }
})
