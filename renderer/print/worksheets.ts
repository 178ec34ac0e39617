import { asPlayed, evenGroups, forGrid, labelled, type SheetWord } from '../../shared/print/words'
import { makeCrossword, type Crossword } from '../../shared/print/puzzles/crossword'
import { makeMatching } from '../../shared/print/puzzles/matching'
import { makeMissingLetters } from '../../shared/print/puzzles/missing-letters'
import { directionOfWords, type PuzzleSource } from '../../shared/print/puzzles/puzzle'
import { makeWordSearch } from '../../shared/print/puzzles/word-search'
import { useSearchOptions } from './search-options'
import SearchFields from './SearchFields.vue'
import type { SheetJob, SheetKind } from './sheet-kind'
import CardsSheet from './sheets/CardsSheet.vue'
import CrosswordSheet from './sheets/CrosswordSheet.vue'
import LookCoverSheet from './sheets/LookCoverSheet.vue'
import MatchingSheet from './sheets/MatchingSheet.vue'
import MissingSheet from './sheets/MissingSheet.vue'
import SearchSheet from './sheets/SearchSheet.vue'

/** For a sheet that runs on over as many pages as it needs. */
const MOST_LISTED = 200
const MOST_IN_A_GRID = 30

/** A line cannot be drawn to the next page, so words are matched in groups: smaller ones where clues are long. */
const MOST_MATCHED = 10
const LONG_CLUE = 120

const PUZZLE = { hasKey: true, hasNameLine: true }

const sourceOf = ({ words, seed }: SheetJob, shown: (word: SheetWord) => SheetWord): PuzzleSource => ({
  entries: words.map(shown),
  language: words[0]?.language ?? 'en',
  seed,
})

/** Each word, with room to write it from memory. */
export const lookCover: SheetKind = {
  name: (t) => t.print.kinds.lookCover,
  mostWords: MOST_LISTED,
  hasNameLine: true,
  make: ({ words }) => ({ view: LookCoverSheet, props: { words: words.map(labelled) } }),
}

/** Words with letters to fill in. */
export const missingLetters: SheetKind = {
  ...PUZZLE,
  name: (t) => t.print.kinds.missing,
  mostWords: MOST_LISTED,
  make(job) {
    const source = sourceOf(job, asPlayed)
    const { words, leftOut } = makeMissingLetters(source)
    const props = { words, language: source.language }
    return words.length > 0 ? { view: MissingSheet, props, leftOut } : job.t.print.noneFit
  },
}

/** Words to join to their clues. */
export const matching: SheetKind = {
  ...PUZZLE,
  name: (t) => t.print.kinds.matching,
  mostWords: MOST_LISTED,
  needsClues: true,
  make(job) {
    const source = sourceOf(job, labelled)
    const isWordy = job.words.some(({ clue = '' }) => clue.length > LONG_CLUE)
    const groups = evenGroups(source.entries, isWordy ? MOST_MATCHED / 2 : MOST_MATCHED).map(
      (entries, index) => makeMatching({ ...source, entries, seed: source.seed * MOST_LISTED + index }),
    )
    const props = { groups, language: source.language, direction: directionOfWords(job.words) }
    return { view: MatchingSheet, props, leftOut: groups.flatMap(({ leftOut }) => leftOut) }
  },
}

/** Words hidden in a grid. */
export const wordSearch: SheetKind = {
  ...PUZZLE,
  name: (t) => t.print.kinds.wordSearch,
  mostWords: MOST_IN_A_GRID,
  fields: SearchFields,
  make(job) {
    const source = sourceOf(job, forGrid)
    const { level, blocklistFor } = useSearchOptions()
    const blocked = blocklistFor(job.words.map(({ language }) => language))
    if (!blocked) return job.t.print.reading
    const puzzle = makeWordSearch(source, { level, blocked })
    const props = { puzzle, level, language: source.language }
    return puzzle.words.length > 0
      ? { view: SearchSheet, props, leftOut: puzzle.leftOut }
      : job.t.print.noneFit
  },
}

/** A low grid leaves room for the clues on its page. A taller one is taken only if it holds more words. */
function lowCrossword(source: PuzzleSource): Crossword {
  const low = makeCrossword(source, { rows: 19, columns: 26 })
  const tall = low.leftOut.some(({ reason }) => reason === 'no-room') ? makeCrossword(source) : low
  return tall.leftOut.length < low.leftOut.length ? tall : low
}

/** A crossword from the clues. */
export const crossword: SheetKind = {
  ...PUZZLE,
  name: (t) => t.print.kinds.crossword,
  mostWords: MOST_IN_A_GRID,
  needsClues: true,
  make(job) {
    const source = sourceOf(job, forGrid)
    const puzzle = lowCrossword(source)
    const props = { puzzle, language: source.language }
    return puzzle.grid.length > 0
      ? { view: CrosswordSheet, props, leftOut: puzzle.leftOut }
      : job.t.print.noneFit
  },
}

/** A card for each word, and one for each clue. */
export const cards: SheetKind = {
  name: (t) => t.print.kinds.cards,
  mostWords: MOST_LISTED,
  make: ({ words }) => ({ view: CardsSheet, props: { words } }),
}
