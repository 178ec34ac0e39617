import { expect, test } from 'vitest'
import { figureLines } from '../../../../electron/terminal/figure'
import { MOST_LIVES } from '../../../../shared/game/round'
import { playOnce } from './harness'

const inkOf = (lines: string[]): number => lines.join('').replaceAll(' ', '').length

test.each(Array.from({ length: MOST_LIVES }, (_, index) => index + 1))(
  'with %i lives, every miss adds to the figure and the last completes it',
  (lives) => {
    expect(inkOf(figureLines(lives, lives))).toBe(0)
    for (let left = lives; left > 0; left--)
      expect(inkOf(figureLines(left - 1, lives))).toBeGreaterThan(inkOf(figureLines(left, lives)))
    expect(figureLines(0, lives)).toEqual(figureLines(0, 1))
  },
)

test.each([
  ['classic', true],
  ['hearts', false],
])('in the %s style the figure replaces the lives and is finished by a loss', async (style, hasGallows) => {
  const shown = await playOnce('cat', 'xy', ['--figure', '--lives', '2', '--style', style])
  expect(shown).not.toMatch(/[*♥♡]/)
  for (const line of figureLines(0, 2)) expect(shown.split(/: y\n|\? y\n/)[1]).toContain(line)
  expect(shown.includes('+------+')).toBe(hasGallows)
})
