import type { Line, LineWord } from '../verdict'
import { MEDIUM_KINDS, type MediumKind } from './medium'
import {
  nearbyInText,
  nearbyOnLine,
  nearbyOnSlide,
  SIDES,
  type Nearby,
  type Side,
  type WordsOn,
} from './nearby'
import type { InText, OnLine, OnSlide, Placed } from './places'

/** A medium and a word that it belongs to. */
export interface Pair {
  medium: Placed
  word: LineWord
}

/** Which media belong to which words. */
export interface Matched {
  /** A word's best medium of a kind comes before its others. */
  pairs: Pair[]
  /** All the media but logos and bullets. */
  media: Placed[]
  /** The kinds that may have gone to the wrong words, or that may say the clues. */
  unsure: MediumKind[]
}

/** No more pictures of one row or slide are given words. */
const MOST_TOGETHER = 200
/** A picture that so many words would share is a logo or a bullet. */
const FEWEST_SHARING_ORNAMENT = 3
/** A line that is left out for such a reason keeps its picture from its neighbours. */
const STILL_A_WORD: readonly Line['reason'][] = [
  'corrected',
  'other-section',
  'duplicate',
  'another-meaning',
  'unnamed',
]

/** The words of a document by their lines, gathered as those are heard. */
export class WordPlaces {
  /** Each word, and how many come before it. */
  readonly order = new Map<LineWord, number>()
  readonly #byLine = new Map<number, LineWord[]>()
  #latest: LineWord[] = []

  take({ line, role, reason, words }: Line): void {
    if (role === 'word' || STILL_A_WORD.includes(reason)) {
      this.#latest = this.#byLine.get(line) ?? []
      for (const word of words) if (this.#latest.push(word)) this.order.set(word, this.order.size)
      this.#byLine.set(line, this.#latest)
    } else if (role === 'clue' && reason !== 'precedes-word' && !this.#byLine.has(line))
      this.#byLine.set(line, this.#latest)
  }

  readonly on: WordsOn = (line) => this.#byLine.get(line) ?? []
}

function groupsOf<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item])
  return groups
}

const isOnLine = (medium: Placed): medium is Placed<OnLine> => 'line' in medium.place
const isInText = (medium: Placed): medium is Placed<InText> => 'block' in medium.place
const isOnSlide = (medium: Placed): medium is Placed<OnSlide> => 'slide' in medium.place

function nearbyOf(media: readonly Placed[], wordsOn: WordsOn): Nearby[] {
  const rows = [...groupsOf(media.filter(isInText), ({ place }) => place.block).values()]
  const slides = [...groupsOf(media.filter(isOnSlide), ({ place }) => place.slide)]
  return [
    ...media.filter(isOnLine).map((medium) => nearbyOnLine(medium, wordsOn)),
    ...rows.flatMap((row) =>
      row.length > MOST_TOGETHER ? [] : row.map((medium) => nearbyInText(medium, row, wordsOn)),
    ),
    ...slides.flatMap(([slide, all]) => all.slice(0, MOST_TOGETHER).map(nearbyOnSlide(slide, wordsOn))),
  ]
}

/** Whether most words among these have a picture. Clip art beside a list, or a logo above it, fails this. */
function isHabit(pairs: readonly Pair[], side: Side, { order }: WordPlaces): boolean {
  const places = pairs.map(({ word }) => order.get(word) ?? 0).sort((a, b) => a - b)
  const among = side === 'anchor' ? order.size : (places.at(-1) ?? 0) - (places[0] ?? 0) + 1
  return pairs.length > 1 && pairs.length * 2 >= among
}

/** The pictures of a group all have their words on the side where most of them find one. */
function bySide(
  group: readonly Nearby[],
  taken: ReadonlySet<LineWord>,
  words: WordPlaces,
): { pairs: Pair[]; isUnsure: boolean } {
  const tries = SIDES.map((side) => {
    const found = group.flatMap(({ medium, sides }) => (sides?.[side] ? { medium, word: sides[side] } : []))
    const pairs = [...groupsOf(found, ({ word }) => word)].flatMap(([word, all]) =>
      taken.has(word) ? [] : all.slice(0, 1),
    )
    return { side, pairs: isHabit(pairs, side, words) ? pairs : [] }
  })
  const [best, second] = tries.sort((a, b) => b.pairs.length - a.pairs.length)
  const pairs = best?.pairs ?? []
  const isTied =
    pairs.length === second?.pairs.length &&
    pairs.some(
      ({ word, medium }, at) => word !== second.pairs[at]?.word || medium !== second.pairs[at]?.medium,
    )
  return { pairs, isUnsure: isTied || (pairs.length > 0 && best?.side === 'anchor') }
}

function matchOneKind(media: Placed[], words: WordPlaces): Matched {
  const nearby = nearbyOf(media, words.on)
  const own = nearby
    .filter(({ own }) => own)
    .sort((a, b) => Number(!!a.medium.problem) - Number(!!b.medium.problem) || (b.rank ?? 0) - (a.rank ?? 0))
    .flatMap(({ medium, own = [] }) => own.map((word) => ({ medium, word })))
  const taken = new Set(own.map(({ word }) => word))
  const waiting = nearby.filter(({ sides }) => sides)
  const groups = groupsOf(waiting, ({ group }) => group)
  // One picture shows no habit, so the tables and slides that have only one are taken together with the running text.
  const pooled = groupsOf(waiting, ({ group }) => (groups.get(group)?.length === 1 ? undefined : group))
  const sided = [...pooled.values()].map((group) => bySide(group, taken, words))
  const isUnsure =
    sided.some(({ isUnsure }) => isUnsure) ||
    nearby.filter(({ maySayClue }) => maySayClue).length * 2 > taken.size
  return {
    media,
    pairs: [...own, ...sided.flatMap(({ pairs }) => pairs)],
    unsure: isUnsure && media[0] ? [media[0].kind] : [],
  }
}

/** The names that come with many words, or with every word that has any. */
function ornamentsIn(pairs: readonly Pair[]): Set<string> {
  const located = pairs.filter(({ medium }) => medium.name && !isOnLine(medium))
  const wordsIn = (some: readonly Pair[]): number =>
    new Set(some.map(({ word }) => word.of.toLowerCase())).size
  const fewest = Math.max(2, Math.min(FEWEST_SHARING_ORNAMENT, wordsIn(located)))
  return new Set(
    [...groupsOf(located, ({ medium }) => medium.name)].flatMap(([name, all]) =>
      wordsIn(all) >= fewest ? name : [],
    ),
  )
}

/** Gives each picture and sound of a document to the word that it stands with, if there is one. */
export function matchMedia(media: readonly Placed[], words: WordPlaces): Matched {
  const kinds = MEDIUM_KINDS.map((wanted) => {
    const first = matchOneKind(
      media.filter(({ kind }) => kind === wanted),
      words,
    )
    const ornaments = ornamentsIn(first.pairs)
    return ornaments.size > 0
      ? matchOneKind(
          first.media.filter(({ name }) => !ornaments.has(name)),
          words,
        )
      : first
  })
  return {
    pairs: kinds.flatMap(({ pairs }) => pairs),
    media: kinds.flatMap(({ media }) => media),
    unsure: kinds.flatMap(({ unsure }) => unsure),
  }
}
