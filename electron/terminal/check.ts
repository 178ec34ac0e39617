import { ENGLISH } from '../../shared/locales/english'
import { explainLeftOut } from '../../shared/locales/explain'
import {
  misspellingsIn,
  MOST_WORDS_CHECKED,
  type Misspelling,
} from '../../shared/import/language/misspellings'
import type { Line } from '../../shared/import/verdict'
import type { Entry, ReadChoices, Section, WordList } from '../../shared/import/word-list'
import { counted } from './counted'
import { printableJson } from './printable'
import { readList } from './read-words'

const FIRST_ENTRIES = 10

/** After so many lines that are plainly words or clues, each further run of them is only counted. */
const FIRST_PLAIN_LINES = 100

/** A longer array goes on over further lines, since one string could not hold the JSON of the largest files. */
const MOST_ITEMS_ON_A_LINE = 200_000

type Judged = Pick<Line, 'line' | 'text' | 'role' | 'reason' | 'sure'>

/** A list, and what became of each line of its file. */
export interface Checked extends WordList {
  lines: Judged[]
  misspellings: Misspelling[]
}

/** Reads a file and keeps the verdict on every line. */
export async function checkFile(file: string, choices: ReadChoices): Promise<Checked> {
  const lines: Judged[] = []
  const onLine = ({ line, text, role, reason, sure }: Line): void =>
    void lines.push({ line, text, role, reason, sure })
  const list = await readList(file, choices, onLine)
  const words = list.entries.slice(0, MOST_WORDS_CHECKED + 1).map(({ word }) => word)
  return { ...list, lines, misspellings: await misspellingsIn(words, list.language) }
}

function entryLine({ word, reading, note, also = [], clue, picture, sound }: Entry): string {
  const notes = [reading, note].filter(Boolean).join(', ')
  const forms = [notes ? `${word} (${notes})` : word, ...also].join(' / ')
  const media = [picture, sound].map((name) => (name ? ` [${name}]` : '')).join('')
  return (clue ? `  ${forms} | ${clue}` : `  ${forms}`) + media
}

const sectionLine = ({ name, count }: Section): string =>
  `  ${name || '(no section)'}: ${counted(count, 'entry', 'entries')}`

const verdictLine = ({ line, text, role, reason, sure }: Judged): string =>
  `${String(line).padStart(6)}  ${`${role}${sure ? '' : '?'}`.padEnd(12)} "${text}" (${ENGLISH.verdicts.reason[reason]})`

function* verdictLines(lines: readonly Judged[]): Generator<string> {
  const isPlain = (judged?: Judged): boolean =>
    judged?.sure === true && (judged.role === 'word' || judged.role === 'clue')
  let plain = 0
  let unshown = 0
  for (const [index, judged] of lines.entries()) {
    if (!isPlain(judged) || ++plain <= FIRST_PLAIN_LINES) yield verdictLine(judged)
    else unshown++
    if (unshown === 0 || isPlain(lines[index + 1])) continue
    yield `        and ${counted(unshown, 'more line', 'more lines')} of the list, to line ${judged.line}`
    unshown = 0
  }
}

const part = (heading: string, lines: string[]): string[] => (lines.length > 0 ? ['', heading, ...lines] : [])

/** What the reader is unsure of, or nothing. */
export const doubtLines = ({ doubts }: WordList): string[] =>
  doubts.length > 0
    ? ['Worth a look:', ...doubts.map((doubt) => `  ${ENGLISH.verdicts.doubt[doubt]}`), '']
    : []

/** How a file was read, for a person. */
export function describeList(list: Checked): string[] {
  const { entries, sections, lines } = list
  const more = entries.length - FIRST_ENTRIES
  return [
    ...doubtLines(list),
    `Title:    ${list.title}`,
    `Language: ${list.language}${list.accents === 'strict' ? ', strict accents' : ''}`,
    `Encoding: ${list.encoding}`,
    `Layout:   ${ENGLISH.preview.layouts[list.layout.name]}`,
    ...(list.lives === undefined ? [] : [`Lives:    ${list.lives}`]),
    ...part(
      `${counted(entries.length, 'entry', 'entries')}:`,
      entries.slice(0, FIRST_ENTRIES).map(entryLine),
    ),
    ...(more > 0 ? [`  and ${more} more`] : []),
    ...part(
      'Left out:',
      (list.leftOut ?? []).map((one) => `  ${explainLeftOut(one, ENGLISH)}`),
    ),
    ...part(
      'Check the spelling of:',
      list.misspellings.map(({ word, likely }) => `  ${word} (${likely}?)`),
    ),
    ...part(`${counted(sections.length, 'section', 'sections')}:`, sections.map(sectionLine)),
    ...part(`${counted(lines.length, 'line', 'lines')}:`, [...verdictLines(lines)]),
  ]
}

/** How a file was read, for a program: one object, with everything in file order. */
export function* listAsJson(list: Checked): Generator<string> {
  const { title, language, encoding, accents, lives, doubts, skipped, lines } = list
  const sections = list.sections.map(({ name, count }) => ({ name, count }))
  const entries = list.entries.map(({ word, reading, clue, note, also, section, picture, sound }) => ({
    word,
    reading,
    clue,
    note,
    also,
    section,
    picture,
    sound,
  }))
  const misspellings = list.misspellings.length > 0 ? list.misspellings : undefined
  let text = printableJson({
    title,
    language,
    encoding,
    accents,
    lives,
    layout: list.layout.name,
    doubts,
    sections,
    misspellings,
    leftOut: list.leftOut?.length ? list.leftOut : undefined,
  }).slice(0, -1)
  for (const [key, items] of Object.entries({ entries, skipped, lines })) {
    text += `,"${key}":[`
    for (let start = 0; start < items.length; start += MOST_ITEMS_ON_A_LINE) {
      if (start > 0) yield `${text},`
      const batch = printableJson(items.slice(start, start + MOST_ITEMS_ON_A_LINE)).slice(1, -1)
      text = start > 0 ? batch : text + batch
    }
    text += ']'
  }
  yield `${text}}`
}
