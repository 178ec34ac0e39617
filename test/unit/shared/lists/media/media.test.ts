import { describe, expect, it } from 'vitest'
import type { WordMedium } from '../../../../../shared/lists/media/media'
import { hasFinishedSpeaking, RECORDING_RATE, trimmed } from '../../../../../shared/lists/media/recording'
import { isStoredPicture } from '../../../../../shared/lists/media/stored-picture'
import { followCorrections, wordNamed } from '../../../../../shared/lists/media/words'
import { chunk, webp } from './webp'

/** Stretches of sound, each as its seconds and its loudness. */
const sound = (...stretches: [number, number][]): Float32Array =>
  Float32Array.from(
    stretches.flatMap(([seconds, loudness]) =>
      Array.from({ length: Math.round(seconds * RECORDING_RATE) }, (_, at) => loudness * Math.sin(at / 9)),
    ),
  )

describe('a recording', () => {
  // prettier-ignore
  it.each<[string, number | undefined, ...[number, number][]]>([
    ['loses the silence around it', 0.9, [1, 0], [0.5, 0.3], [1, 0]],
    ['loses the hum of a room', 0.9, [1, 0.02], [0.5, 0.3], [1, 0.02]],
    ['loses the click of the key', 0.9, [0.02, 0.5], [1, 0.001], [0.5, 0.3], [1, 0.001], [0.02, 0.5]],
    ['keeps a pause between words', 1.6, [1, 0.001], [0.4, 0.3], [0.4, 0.001], [0.4, 0.1], [1, 0.001]],
    ['keeps all of speech that fills it', 0.6, [0.6, 0.3]],
    ['is nothing in a quiet room', undefined, [2, 0.003]],
    ['is nothing from a muted microphone', undefined, [2, 0]],
  ])('%s', (_, seconds, ...stretches) => {
    const kept = trimmed(sound(...stretches))
    expect(kept && kept.length / RECORDING_RATE).toBe(seconds)
  })

  it('is made as loud as any other', () => {
    expect(Math.max(...(trimmed(sound([0.5, 0], [0.3, 0.15], [0.5, 0])) ?? []))).toBeCloseTo(0.9)
  })

  it('ends at a pause after speech, and not before any', () => {
    const levels = (count: number, level: number): number[] => Array<number>(count).fill(level)
    const spoken = [...levels(100, 0.002), ...levels(20, 0.2)]
    const heard = [levels(200, 0.002), [...spoken, ...levels(20, 0.002)], [...spoken, ...levels(50, 0.002)]]
    expect(heard.map(hasFinishedSpeaking)).toEqual([false, false, true])
  })
})

it('stores only a small WebP that holds nothing but its picture', () => {
  const unfit = [
    webp('cat', 9000),
    webp('cat', 800, chunk('EXIF', '51.5 N, 0.1 W')),
    webp('cat').subarray(0, 22),
    Buffer.from('<svg/>'),
  ]
  expect([webp('cat'), ...unfit].map(isStoredPicture)).toEqual([true, false, false, false, false])
})

it.each([
  ['01_ice-cream.jpg', 'ice cream'],
  ['Cat.PNG', 'the cat'],
  ['IMG_2041.jpg', undefined],
])('gives the file %s to %s', (name, word) => {
  expect(wordNamed(name, [{ word: 'the cat' }, { word: 'ice cream' }], 'en')).toBe(word)
})

it.each([
  ['elephant', true],
  ['an elefant', true],
  ['dog', false],
])('when "elefant" becomes "%s", its picture follows: %s', (word, follows) => {
  const medium: WordMedium = { word: 'elefant', kind: 'picture', stored: 'one' }
  const followed = followCorrections([medium], ['cat', 'elefant'], ['cat', word])
  expect(followed?.at(-1)).toEqual(follows ? { ...medium, word } : undefined)
})
