import type { Translated } from '../game/clue'
import { playedOf } from '../letters/reading'
import type { Entry, GatheredList, WordList } from '../import/word-list'
import { mediaFor, mediaOf, type OpenMedia } from './media/media'

/** How many skipped lines travel with a list. The rest are counted. */
const MOST_SKIPPED_SHOWN = 1000

/** Stands before each of an entry's details. No text of an entry holds a control character. */
const DETAIL = '\x1f'

/** Entries are joined in batches, so that a string for each of them never exists at once. */
const BATCH = 10_000

/** A list whose entries are one string, so that a million of them cross between processes in a moment. */
export interface PackedList extends Omit<WordList, 'entries'>, Translated {
  count: number
  skippedCount: number
  /** Each word and then its clue, with nothing between. An entry's details, if it has any, end its clue. */
  text: string
  /** The sections that entries name, by a number among their details. */
  sectionNames: string[]
  /** Present if any entry has a reading. */
  hasReadings?: true
  /** Present if any entry has a picture or a sound. */
  hasMedia?: true
  /** Of a list that is open for play. With it, an entry names its picture and its sound as the page asks for them. */
  media?: OpenMedia
  /** Where each word and each clue starts in `text`, and where the last one ends. */
  starts: Uint32Array
}

/** The clue, and then any section, note, old spelling, reading, picture, sound and other forms. */
function afterWord(
  { clue = '', section, note, written, reading, picture, sound, also }: Entry,
  sections: Map<string, number>,
): string {
  if (!section && !note && !written && !reading && !picture && !sound && !also?.length) return clue
  if (section && !sections.has(section)) sections.set(section, sections.size)
  const details = [
    clue,
    section ? sections.get(section) : '',
    note,
    written,
    reading,
    picture,
    sound,
    ...(also ?? []),
  ]
  while (details.at(-1) === undefined) details.pop()
  return details.join(DETAIL)
}

/** Packs a list. */
export function packList({ entries, ...list }: GatheredList): PackedList {
  const starts = new Uint32Array(entries.length * 2 + 1)
  const sections = new Map<string, number>()
  let filled = 0
  let end = 0
  let hasReadings = false
  let hasMedia = false
  const pack = (entry: Entry): string => {
    const rest = afterWord(entry, sections)
    if (entry.reading) hasReadings = true
    if (entry.picture || entry.sound) hasMedia = true
    starts[++filled] = end += entry.word.length
    starts[++filled] = end += rest.length
    return entry.word + rest
  }
  // Adding copies nothing until the text is first read, by when the entries can have been collected.
  let text = ''
  for (let from = 0; from < entries.length; from += BATCH)
    text += entries
      .slice(from, from + BATCH)
      .map(pack)
      .join('')
  const skipped = list.skipped.slice(0, MOST_SKIPPED_SHOWN)
  return {
    ...list,
    skipped,
    skippedCount: list.skipped.length,
    count: entries.length,
    text,
    sectionNames: [...sections.keys()],
    ...(hasReadings ? { hasReadings } : {}),
    ...(hasMedia ? { hasMedia } : {}),
    starts,
  }
}

/** The word at an index. */
export const wordAt = ({ text, starts }: PackedList, index: number): string =>
  text.slice(starts[index * 2], starts[index * 2 + 1])

/** The entry at an index. */
export function entryAt(list: PackedList, index: number): Entry & Translated {
  const rest = list.text.slice(list.starts[index * 2 + 1], list.starts[index * 2 + 2])
  const [clue, section, note, written, reading, picture, sound, ...also] = rest.split(DETAIL)
  const word = wordAt(list, index)
  return {
    word,
    ...(reading ? { reading } : {}),
    ...(clue ? { clue } : {}),
    ...(clue && list.translatedTo ? { translatedTo: list.translatedTo } : {}),
    ...(note ? { note } : {}),
    ...(also.length > 0 ? { also } : {}),
    ...(section ? { section: list.sectionNames[Number(section)] } : {}),
    ...(written ? { written } : {}),
    ...(list.media ? mediaFor(word, { picture, sound }, list.media) : mediaOf({ picture, sound })),
  }
}

/** What is guessed of the entry at an index. */
export const playedAt = (list: PackedList, index: number): string =>
  list.hasReadings ? playedOf(entryAt(list, index)) : wordAt(list, index)

/** The entries that have a reading. A list with none is not walked. */
export const readEntriesOf = (list: PackedList): Entry[] =>
  list.hasReadings ? entriesOf(list).filter(({ reading }) => reading) : []

/** The first entries of a list, or all of them. */
export const entriesOf = (list: PackedList, most = Infinity): Entry[] =>
  Array.from({ length: Math.min(most, list.count) }, (_, index) => entryAt(list, index))

/** The entry with exactly this word, if the list has it. */
export function findEntry(list: PackedList, word: string): Entry | undefined {
  for (let index = 0; index < list.count; index++) {
    const start = list.starts[index * 2] ?? 0
    const fits = list.starts[index * 2 + 1] === start + word.length && list.text.startsWith(word, start)
    if (fits) return entryAt(list, index)
  }
  return undefined
}
