import type { Entry } from '../../import/word-list'
import { splitArticle } from '../../letters/marking/articles'
import type { OpenList } from '../../lists/library'
import { entryAt } from '../../lists/packed-list'
import { clueLanguageOf, reversedEntry } from '../../lists/reversed'

/** A clue that more entries than this share is a topic, and the rest of them are not looked for. */
const MOST_SYNONYMS = 30

const formsOf = ({ word, also = [] }: Entry): string[] => [word, ...also]

/** The meanings that an entry's clue gives, without articles: `to speak, to talk` has two. */
function sensesOf(entry: Entry, list: OpenList): string[] {
  const turned = reversedEntry(entry, list.language)
  const language = clueLanguageOf(list) ?? list.translatedTo ?? list.language
  const senses = turned ? formsOf(turned).flatMap((form) => form.split(/, (?=\S+ )/)) : [entry.clue ?? '']
  // A remark in brackets is there to tell two meanings apart.
  const remark = /\(.*\)/.exec(entry.clue ?? '')?.[0] ?? ''
  return senses
    .map((sense) => `${splitArticle(sense, language)?.rest ?? sense}\n${remark}`.toLowerCase())
    .filter((sense) => !sense.startsWith('\n'))
}

/** The entries of a list in which one of these texts stands, in small letters. No other is unpacked. */
function* entriesHolding(list: OpenList, texts: readonly string[]): Generator<Entry> {
  for (let index = 0; texts.length > 0 && index < list.count; index++) {
    const packed = list.text.slice(list.starts[index * 2], list.starts[index * 2 + 2]).toLowerCase()
    if (texts.some((text) => packed.includes(text))) yield entryAt(list, index)
  }
}

function* sameMeaning(entry: Entry, list: OpenList): Generator<Entry> {
  const senses = sensesOf(entry, list)
  const sought = senses.map((sense) => sense.slice(0, sense.indexOf('\n')))
  for (const other of entriesHolding(list, sought))
    if (other.word !== entry.word && sensesOf(other, list).some((sense) => senses.includes(sense)))
      yield other
}

function* otherMeanings(entry: Entry, list: OpenList): Generator<Entry> {
  for (const other of entriesHolding(list, [entry.word.toLowerCase()])) {
    const turned =
      other.word === entry.word && other.clue !== entry.clue && reversedEntry(other, list.language)
    if (turned) yield turned
  }
}

/** The other answers that some lists give to an entry's clue or, if it is turned, to its word. */
export function synonymsOf(
  { entry, language }: { entry: Entry; language: string },
  lists: readonly OpenList[],
  isTurned: boolean,
): Entry[] {
  const found: Entry[] = []
  for (const list of lists.filter((each) => each.language === language))
    for (const { word, reading, also, note } of (isTurned ? otherMeanings : sameMeaning)(entry, list)) {
      const count = found.push({
        word,
        ...(reading && { reading }),
        ...(also && { also }),
        ...(note && { note }),
      })
      if (count >= MOST_SYNONYMS) return found
    }
  return found
}
