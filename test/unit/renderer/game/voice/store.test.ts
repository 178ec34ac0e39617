import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { bridge } from '../../../../../renderer/bridge'
import { useSettings } from '../../../../../renderer/ui/shell/settings'
import { useVoice } from '../../../../../renderer/game/voice/store'

vi.mock('../../../../../renderer/bridge', () => ({
  bridge: { saveSettings: vi.fn(), wakeSpeech: vi.fn(async () => true) },
}))

// Node 20 has no `navigator`.
beforeEach(() => void vi.stubGlobal('navigator', { userAgent: 'Linux' }))

const FRENCH = { name: 'French', lang: 'fr-FR', localService: true }

/** A system whose speech never ends by itself, and holds up all that comes after it. */
class Synthesis extends EventTarget {
  voices: (typeof FRENCH)[] = []
  heard: string[] = []
  isSpeaking = false
  getVoices = () => this.voices
  cancel = () => (this.isSpeaking = false)

  speak({ text }: { text: string }) {
    if (!this.isSpeaking) this.heard.push(text)
    this.isSpeaking = true
  }

  async report(...voices: (typeof FRENCH)[]) {
    await pass(10)
    this.voices = voices
    this.dispatchEvent(new Event('voiceschanged'))
    await pass(10)
  }
}

const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds)
let system: Synthesis

beforeEach(() => {
  vi.useFakeTimers()
  setActivePinia(createPinia())
  system = new Synthesis()
  vi.stubGlobal('speechSynthesis', system)
  vi.stubGlobal('document', { hidden: true })
  vi.stubGlobal('SpeechSynthesisUtterance', function (text: string) {
    return { text }
  })
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

it('says a word when late voices come, and the next although the first never ends', async () => {
  useVoice().say('chat', 'fr')
  await system.report()
  expect(useVoice().stateFor('fr')).toBe('waiting')
  await system.report(FRENCH)
  useVoice().say('chien', 'fr')
  await pass(10)
  expect(system.heard).toEqual(['chat', 'chien'])
})

it('drops a word that was stopped before the voices came', async () => {
  useVoice().say('chat', 'fr')
  useVoice().stop()
  await system.report(FRENCH)
  expect(useVoice().stateFor('fr')).toBe('ready')
  expect(system.heard).toEqual([])
})

it('gives up on voices that do not come, and still takes them if they do', async () => {
  useVoice().say('chat', 'fr')
  await pass(30_000)
  expect(useVoice().stateFor('fr')).toBe('none')
  await system.report(FRENCH)
  expect(useVoice().stateFor('fr')).toBe('ready')
  expect(system.heard).toEqual([])
})

it('stops waiting as soon as the system answers that it has none', async () => {
  useVoice().stateFor('fr')
  await system.report()
  await system.report()
  expect(useVoice().stateFor('fr')).toBe('none')
})

it('leaves the voices alone when their server does not answer', async () => {
  const getVoices = vi.spyOn(system, 'getVoices')
  vi.mocked(bridge.wakeSpeech).mockResolvedValueOnce(false)
  useVoice().say('chat', 'fr')
  await pass(100)
  expect(useVoice().stateFor('fr')).toBe('none')
  expect(getVoices).not.toHaveBeenCalled()
})

it('does not so much as ask for voices while speech is off', async () => {
  const getVoices = vi.spyOn(system, 'getVoices')
  useSettings().change({ speech: 'off' })
  useVoice().prepare()
  useVoice().say('chat', 'fr')
  await pass(7000)
  expect(getVoices).not.toHaveBeenCalled()
})
