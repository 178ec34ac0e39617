import { readFileSync } from 'node:fs'
import { load, median, ms, row } from './tools.mjs'

const SHEET_WORDS = 30
const MOST_MS = 200
const LEAST_PLACED = 0.9
/** A square holds a syllable here, so words may stand apart, and those of one square are left out. */
const SYLLABIC = ['ja', 'ko', 'zh']

/** Milliseconds that this thread has run, which leaves out other programs and the engine's background compiler. */
const threadTime = () => parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6
const percent = (share) => `${(share * 100).toFixed(1)}%`

/** Sheets of 30 words that cover a list. The last is filled up from its start. */
const sheetsOf = ({ entries, language }) =>
  Array.from({ length: Math.ceil(entries.length / SHEET_WORDS) }, (_, seed) => ({
    entries: [...entries, ...entries]
      .slice(seed * SHEET_WORDS)
      .slice(0, Math.min(SHEET_WORDS, entries.length)),
    language,
    seed,
  }))

function timeRow(what, sheets, make) {
  const times = sheets.map((sheet) => {
    const before = threadTime()
    make(sheet)
    return threadTime() - before
  })
  const mean = times.reduce((sum, time) => sum + time) / times.length
  const worst = Math.max(...times)
  return row(
    `${what} of 30 words`,
    `${ms(mean)}, at worst ${ms(worst)}`,
    '',
    `${MOST_MS} ms`,
    worst < MOST_MS,
  )
}

function placedShares(lists, makeCrossword) {
  const shares = lists.map((list) => {
    const sheets = sheetsOf(list)
    const leftOut = sheets.flatMap((sheet) => makeCrossword(sheet).leftOut)
    return 1 - leftOut.length / sheets.flatMap(({ entries }) => entries).length
  })
  const worst = Math.min(...shares)
  return { worst, text: `${percent(median(shares))}, at worst ${percent(worst)}` }
}

/** Every bundled list with clues, in every language. */
export async function puzzles() {
  const { cluedLists, pictureLists } = await load('test/unit/resources/bundled-lists.ts')
  const { BLOCKED_WORDS } = await load('shared/print/puzzles/blocked-words.ts')
  const { blocklistOf } = await load('shared/print/puzzles/blocklist.ts')
  const { makeWordSearch } = await load('shared/print/puzzles/word-search.ts')
  const { makeCrossword } = await load('shared/print/puzzles/crossword.ts')
  const { makeMissingLetters } = await load('shared/print/puzzles/missing-letters.ts')
  const { makeMatching } = await load('shared/print/puzzles/matching.ts')
  const lists = [...cluedLists, ...pictureLists]
  const sheets = lists.flatMap(sheetsOf)
  const blockedIn = (language) =>
    blocklistOf(`${BLOCKED_WORDS.en} ${BLOCKED_WORDS[language]}`.split(' '), language)
  const search = (sheet) => makeWordSearch(sheet, { blocked: blockedIn(sheet.language), level: 'hard' })
  const rows = [
    timeRow('A word search', sheets, search),
    timeRow('A crossword', sheets, makeCrossword),
    timeRow('Missing letters', sheets, makeMissingLetters),
    timeRow('Matching', sheets, makeMatching),
  ]
  const isSyllabic = ({ language }) => SYLLABIC.includes(language)
  const alphabetic = placedShares(
    lists.filter((list) => !isSyllabic(list)),
    makeCrossword,
  )
  const syllabic = placedShares(lists.filter(isSyllabic), makeCrossword)
  return [
    ...rows,
    row(
      'Words of a list that a crossword places',
      alphabetic.text,
      '',
      '90%',
      alphabetic.worst >= LEAST_PLACED,
    ),
    row('The same in Chinese, Japanese and Korean', syllabic.text, ''),
  ]
}
