import { expect, test } from 'vitest'
import { PIECES, piecesShown } from '../../../../renderer/scenes/gallows/pieces'
import { ALL_LIVES, losingRound, steps } from './rounds'

test.each(ALL_LIVES)(
  'with %i lives, every miss draws something and the last completes the picture',
  (lives) => {
    const counts = losingRound(lives).map((props) => piecesShown(props).length)
    expect(Math.min(...steps(counts))).toBeGreaterThan(0)
    expect(counts.at(-1)).toBe(PIECES.length)
  },
)

test.each(ALL_LIVES)('with %i lives, none of the figure is there before the first miss', (lives) => {
  const standing = piecesShown({ lives, lost: 0, outcome: 'playing' })
  expect(standing.filter(({ layer }) => layer === 'figure')).toEqual([])
})

test('seven lives draw the traditional parts', () => {
  const pieces = piecesShown({ lives: 7, lost: 0, outcome: 'lost' })
  const firsts = [1, 2, 3, 4, 5, 6, 7].map((miss) => pieces.find((piece) => piece.miss === miss)?.name)
  expect(firsts).toEqual(['rope', 'head', 'body', 'left arm', 'right arm', 'left leg', 'right leg'])
})
