import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { spokenText } from '../../../shared/letters/speech/spoken'
import { chooseVoice, shortlist } from '../../../shared/letters/speech/voices'
import { bridge } from '../../bridge'
import { afterPaint } from '../../ui/shell/after-paint'
import { useNotices } from '../../ui/shell/notices'
import { useSettings } from '../../ui/shell/settings'
import { useSystem } from '../../ui/shell/system'
import { adviceFor } from './advice'

/** Whether a language can be spoken. `waiting` ends within seconds, and `none` may yet turn into `ready`. */
export type VoiceState = 'ready' | 'waiting' | 'none' | 'off'

/** How long the system has to name its voices before it counts as having none. */
const PATIENCE_MS = 6000
/** The list is empty when first read, and when Chromium first reports it. The next report is the system's answer. */
const EARLY_READINGS = 2
const AFTER_LAUNCH_MS = 1000
const RATES = { normal: 0.9, slow: 0.6 }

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

/** Speaks with the system's local voices. Nothing here waits for a voice, or for the end of what it says. */
export const useVoice = defineStore('voice', () => {
  const settings = useSettings()
  const system = useSystem()
  const { voices, isWaiting, ask } = useSystemVoices()
  /** What is still to be said: after the next paint, or when the voices come. */
  let unsaid: { text: string; language: string } | undefined
  let hasSpoken = false

  const voiceFor = computed(() => {
    const all = voices.value
    const chosen = new Map<string, SpeechSynthesisVoice | undefined>()
    return (language: string) => {
      if (!chosen.has(language)) chosen.set(language, chooseVoice(all, language, system.languages))
      return chosen.get(language)
    }
  })

  function stateFor(language: string): VoiceState {
    if (settings.chosen.speech === 'off') return 'off'
    ask()
    return voiceFor.value(language) ? 'ready' : isWaiting.value ? 'waiting' : 'none'
  }

  function sayUnsaid(): void {
    if (!unsaid || isWaiting.value) return
    const { speech } = settings.chosen
    const voice = voiceFor.value(unsaid.language)
    const { text } = unsaid
    unsaid = undefined
    if (!voice || speech === 'off') return
    const utterance = new SpeechSynthesisUtterance(text)
    hasSpoken = true
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATES[speech] }))
  }

  /** Ends what is being said, and drops what waits to be. The session calls it whenever its round changes. */
  function stop(): void {
    unsaid = undefined
    if (hasSpoken) speechSynthesis.cancel()
    hasSpoken = false
  }

  /** Says a text in place of any other, with its gaps and pictures left out. With no voice it stays silent. */
  function say(text: string, language: string): void {
    stop()
    const spoken = spokenText(text)
    if (!spoken || stateFor(language) === 'off') return
    unsaid = { text: spoken, language }
    afterPaint(sayUnsaid)
  }

  /** For a click, which is owed an answer even when there is no voice. */
  function sayOrExplain(text: string, language: string): void {
    if (stateFor(language) === 'none') useNotices().tell(adviceFor(language))
    else say(text, language)
  }

  /** Asks for the voices once the launch is well over, so that they are there when the first round ends. */
  function prepare(): void {
    setTimeout(() => settings.chosen.speech === 'off' || ask(), AFTER_LAUNCH_MS)
  }

  watch(isWaiting, sayUnsaid)
  watch(() => settings.chosen.speech, stop, { flush: 'sync' })

  const hasVoices = computed(() => settings.chosen.speech !== 'off' && voices.value.length > 0)

  return { say, sayOrExplain, stop, stateFor, hasVoices, prepare }
})
