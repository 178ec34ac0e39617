// Which words a picture or a sound could belong to, by where it stands.
import type { Block } from '../document'
import { wordsIn } from '../statistics'
import type { LineWord } from '../verdict'
import type { Box, InText, OnLine, OnSlide, Placed, Slide } from './places'

/** Where a word can stand from its picture, the likeliest first. `anchor` is the paragraph that it floats with. */
export const SIDES = ['anchor', 'below', 'right', 'above', 'left'] as const
export type Side = (typeof SIDES)[number]

/** The words of a line, played or not. A line of a clue has those of its word. */
export type WordsOn = (line: number) => readonly LineWord[]

/** A medium with the words that are surely its own, or else the word on each side of it. */
export interface Nearby {
  medium: Placed
  own?: readonly LineWord[]
  /** Of a word's media, the one with the highest rank is taken. */
  rank?: number
  sides?: Partial<Record<Side, LineWord | undefined>>
  /** The table or the slide whose pictures all have their words on one side. */
  group?: object
  /** It is a sound that a card shows with the word's translation. */
  maySayClue?: boolean
}

/** A shorter clue may stand in a file's name by chance. */
const SHORTEST_NAMING = 4
const MOST_WORDS_OF_TRANSLATION = 6

/** The one word of several pictures, or else the word in the picture's turn if there are as many of each. */
function inTurn(
  words: readonly LineWord[],
  pictures: readonly Placed[],
  picture: Placed,
): LineWord | undefined {
  if (words.length === 1) return words[0]
  return words.length === pictures.length ? words[pictures.indexOf(picture)] : undefined
}

/** The nearest word in a row on one side, unless another picture stands between. */
function besideIn(row: readonly Placed<InText>[], words: readonly LineWord[], cell: number, step: 1 | -1) {
  const distance = (other: number): number => (other - cell) * step
  const [nearest] = words
    .filter((word) => distance(word.cell) > 0)
    .sort((a, b) => distance(a.cell) - distance(b.cell))
  const isBetween = ({ place }: Placed<InText>): boolean =>
    distance(place.cell) > 0 && distance(place.cell) <= distance(nearest?.cell ?? cell)
  return row.some(isBetween) ? undefined : nearest
}

/** `row` is all the pictures of its paragraph or its row. */
export function nearbyInText(
  medium: Placed<InText>,
  row: readonly Placed<InText>[],
  wordsOn: WordsOn,
): Nearby {
  const { block, cell, above, below, floats } = medium.place
  const isTable = block.part.kind === 'table'
  const words = wordsOn(block.line)
  const mates = row.filter(({ place }) => place.cell === cell)
  const inColumn = (some: readonly LineWord[]) =>
    inTurn(
      some.filter((word) => word.cell === cell),
      mates,
      medium,
    )
  function wordOf(other: Block | undefined): LineWord | undefined {
    const some = wordsOn(other?.line ?? 0)
    const isByColumn = isTable && other?.part === block.part && (some.length > 1 || row.length > 1)
    return isByColumn ? inColumn(some) : inTurn(some, row, medium)
  }
  // Pictures that float from one spot may lie anywhere on the page.
  if (floats && mates.filter(({ place }) => place.floats).length > 1) return { medium }
  const group = isTable && [above, below].some((other) => other?.part === block.part) ? block.part : undefined
  if (words.length === 0)
    return { medium, sides: { above: wordOf(above), below: wordOf(below) }, ...(group && { group }) }
  const inCell = isTable ? inColumn(words) : undefined
  const word = inCell ?? (isTable && words.length > 1 ? undefined : inTurn(words, row, medium))
  if (floats && !isTable) return { medium, sides: { anchor: word } }
  if (word) return { medium, own: [word], rank: inCell ? 1 : 0 }
  return {
    medium,
    sides: { right: besideIn(row, words, cell, 1), left: besideIn(row, words, cell, -1) },
    group: block.part,
  }
}

const wordsOf = (blocks: readonly Block[], wordsOn: WordsOn): LineWord[] => [
  ...new Set(blocks.flatMap(({ line }) => wordsOn(line))),
]
const wordsOfSlide = (slide: Slide | undefined, wordsOn: WordsOn): LineWord[] =>
  wordsOf(slide?.shapes.flatMap(({ blocks }) => blocks) ?? [], wordsOn)
const onlyOf = (words: readonly LineWord[]): LineWord | undefined =>
  words.length === 1 ? words[0] : undefined

/** How far the middle of one box is from that of another on a side. It is not above 0 unless it lies on that side. */
function distanceTo(from: Box, to: Box, side: Side): number {
  const across = to.left + to.width / 2 - (from.left + from.width / 2)
  const down = to.top + to.height / 2 - (from.top + from.height / 2)
  if (side === 'below' || side === 'above')
    return Math.abs(across) * 2 < Math.max(from.width, to.width) ? down * (side === 'below' ? 1 : -1) : 0
  return Math.abs(down) * 2 < Math.max(from.height, to.height) ? across * (side === 'right' ? 1 : -1) : 0
}

/** Gives the words near each medium of one slide. One without words may ask for the word on the next. */
export function nearbyOnSlide(slide: Slide, wordsOn: WordsOn): (medium: Placed<OnSlide>) => Nearby {
  const words = wordsOfSlide(slide, wordsOn)
  const [above, below] = [slide.before, slide.after].map((other) => onlyOf(wordsOfSlide(other, wordsOn)))
  const labels = slide.shapes.flatMap(({ blocks, box }) => {
    const word = onlyOf(wordsOf(blocks, wordsOn))
    return word && box ? { word, box } : []
  })
  const nearest = (from: Box, side: Side): LineWord | undefined =>
    labels
      .map(({ word, box }) => ({ word, distance: distanceTo(from, box, side) }))
      .filter(({ distance }) => distance > 0)
      .sort((a, b) => a.distance - b.distance)[0]?.word
  return (medium) => {
    const { box } = medium.place
    if (words.length === 0) return { medium, sides: { above, below } }
    if (words.length === 1) return { medium, own: words, rank: box ? box.width * box.height : 0 }
    const sides = box ? SIDES.slice(1).map((side) => [side, nearest(box, side)] as const) : []
    return { medium, sides: Object.fromEntries(sides), group: slide }
  }
}

const holds = (text: string | undefined, part: string | undefined): boolean =>
  !!text && !!part && text.toLowerCase().includes(part.toLowerCase())

/** A sound that is named after the word, or shown with it, says the word. One that is named after the clue does not. */
export function nearbyOnLine(medium: Placed<OnLine>, wordsOn: WordsOn): Nearby {
  const {
    kind,
    name,
    place: { line, shownWith },
  } = medium
  const words = wordsOn(line)
  const { of, clue } = words[0] ?? {}
  if (kind === 'picture' || holds(name, of) || holds(shownWith, of)) return { medium, own: words, rank: 1 }
  if (clue && clue.length >= SHORTEST_NAMING && holds(name, clue)) return { medium, own: [] }
  const isWithClue = holds(shownWith, clue) || holds(clue, shownWith)
  return {
    medium,
    own: words,
    maySayClue: isWithClue && wordsIn(shownWith ?? '') <= MOST_WORDS_OF_TRANSLATION,
  }
}
