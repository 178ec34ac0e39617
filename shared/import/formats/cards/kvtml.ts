import { SaxesParser } from 'saxes'
import { fail, ok, type Result } from '../../../result'
import { NO_MARKS, type Block, type ColumnFacts, type Part, type ReadDocument } from '../../document'
import { parseLanguage } from '../../language/language-names'
import type { FileProblem } from '../../word-list'
import { htmlToText } from './notes'
import { VocabularyBuilder, type Element, type Vocabulary } from './vocabulary'

const HIDDEN = Object.freeze({ hidden: true })

/** Entities are HTML's. One that a DOCTYPE defines stays as written, so nothing is fetched or expanded. */
const ENTITIES = new Proxy<Record<string, string>>(
  {},
  { get: (_, name) => (/^\w+$/.test(String(name)) ? htmlToText(`&${String(name)};`) : undefined) },
)

/** Passes each element to the builder and keeps none, since a tree of a large file would not fit in memory. */
function listen(parser: SaxesParser, builder: VocabularyBuilder, linesBefore: number): void {
  let current: Element | undefined
  let closed: Element | undefined
  const addText = (text: string): void => void (current && (current.text += text))
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('opentag', ({ name, attributes }) => {
    const path = current ? (current.path ? `${current.path}/${name}` : name) : ''
    const place = closed?.path === path && closed.parent === current ? closed.place + 1 : 0
    current = { path, attributes, place, line: parser.line + linesBefore, text: '', parent: current }
    builder.open(current)
  })
  parser.on('closetag', () => {
    if (current) builder.close(current)
    closed = current
    current = current?.parent
  })
}

function vocabularyOf(text: string): Result<Vocabulary, FileProblem> {
  // White space before the XML declaration is an error that other programs forgive.
  const xml = text.trimStart()
  const linesBefore = text.slice(0, text.length - xml.length).split('\n').length - 1
  const parser = new SaxesParser()
  const builder = new VocabularyBuilder()
  parser.ENTITIES = ENTITIES
  listen(parser, builder, linesBefore)
  try {
    parser.write(xml).close()
    return ok(builder.vocabulary)
  } catch {
    return fail({ code: 'broken-xml', line: parser.line + linesBefore })
  }
}

/** KDE writes a script or a variant after `@`: `sr@latin`, `sr@ijekavianlatin`, `ca@valencia`. */
function languageOf(locale = ''): string | undefined {
  const [name = '', variant = ''] = locale.trim().split('@')
  const language = parseLanguage(name)
  return language && /lat(i)?n$/i.test(variant)
    ? new Intl.Locale(language, { script: 'Latn' }).baseName
    : language
}

/** The word, then its clue. Where there are comments they are the clues, and the translations follow them. */
function* blocksOf({ cards, languages, lessons }: Vocabulary): Generator<Block> {
  const hasComments = cards.some(({ comment }) => comment)
  const columns = Array.from(languages, (locale): ColumnFacts => ({ language: languageOf(locale) }))
  if (hasComments && columns.length > 0) columns.splice(1, 0, {})
  const parts = new Map<string | undefined, Part>()
  for (const { line, id, texts, comment, isInactive } of cards) {
    const name = lessons.get(id)?.name || undefined
    const part = parts.get(name) ?? { kind: 'cards', name, columns }
    parts.set(name, part)
    const [word = '', ...translations] = Array.from(texts, (text = '') => text)
    const cells = hasComments
      ? [word, comment || (translations[0] ?? ''), ...translations]
      : [word, ...translations]
    if (cells.some(Boolean)) yield { line, cells, marks: isInactive ? HIDDEN : NO_MARKS, part }
  }
}

/** Parses the vocabulary files of KHangMan and Parley, in either version. */
export function parseKvtml(text: string): ReadDocument {
  const read = vocabularyOf(text)
  if (!read.ok) return read
  const { title, cards } = read.value
  return ok({
    blocks: { [Symbol.iterator]: () => blocksOf(read.value) },
    size: cards.at(-1)?.line ?? 0,
    title: title.trim() || undefined,
  })
}
