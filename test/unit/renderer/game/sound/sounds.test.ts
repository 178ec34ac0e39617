import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createSounds } from '../../../../../renderer/game/sound/sounds'
import { TUNES } from '../../../../../renderer/game/sound/tunes'

const FRAME = 16

/** Stands in for Web Audio and the page's frames, and records what is asked of them. */
function fakeAudio() {
  const heard = { contexts: 0, running: false, notes: [] as number[] }
  const gain = { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} }
  const connect = (next: unknown): unknown => next
  vi.stubGlobal('document', { hidden: false })
  vi.stubGlobal('requestAnimationFrame', (task: () => void) => setTimeout(task, FRAME))
  vi.stubGlobal('AudioContext', function () {
    heard.contexts++
    const setRunning = (running: boolean) => async () => void (heard.running = running)
    return { currentTime: 0, resume: setRunning(true), suspend: setRunning(false) }
  })
  vi.stubGlobal('GainNode', function () {
    return { gain, connect }
  })
  vi.stubGlobal('OscillatorNode', function (_: unknown, { frequency }: { frequency: number }) {
    return { connect, start: () => heard.notes.push(frequency), stop() {} }
  })
  return heard
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('no audio work is done until the key press has been painted', async () => {
  const heard = fakeAudio()
  createSounds().play('hit')
  await vi.advanceTimersByTimeAsync(2 * FRAME - 1)
  expect(heard.contexts).toBe(0)
  await vi.advanceTimersByTimeAsync(FRAME)
  expect(heard.notes.map(Math.round)).toEqual([659, 784])
})

test('one context serves all sounds, and rests when the longest has ended', async () => {
  const heard = fakeAudio()
  const sounds = createSounds()
  sounds.play('win')
  sounds.play('repeat')
  await vi.advanceTimersByTimeAsync(1000)
  expect(heard.running).toBe(true)
  await vi.runAllTimersAsync()
  expect(heard.running).toBe(false)
  sounds.play('miss')
  await vi.advanceTimersByTimeAsync(2 * FRAME)
  expect(heard).toMatchObject({ contexts: 1, running: true })
})

test('a hidden window, which has no frames, still sounds', async () => {
  const heard = fakeAudio()
  vi.stubGlobal('document', { hidden: true })
  vi.stubGlobal('requestAnimationFrame', () => 0)
  createSounds().play('loss')
  await vi.runAllTimersAsync()
  expect(heard.notes).toHaveLength(TUNES.loss.length)
})

test('without an audio device the game goes on in silence', async () => {
  const heard = fakeAudio()
  vi.stubGlobal('AudioContext', function () {
    throw new Error('No device')
  })
  createSounds().play('hit')
  await vi.runAllTimersAsync()
  expect(heard.notes).toEqual([])
})

test.each(Object.entries(TUNES))('%s is short and quiet', (_, notes) => {
  expect(Math.max(...notes.map(({ start, length }) => start + length))).toBeLessThan(1.5)
  expect(Math.max(...notes.map(({ volume }) => volume))).toBeLessThan(0.2)
})
