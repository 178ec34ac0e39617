import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { fail, ok, type Result } from '../../result'
import { parseLanguage } from '../language/language-names'
import { buildList } from '../list/build-list'
import { isFilled, type Decoding, type ReadOptions, type Row, type Table } from '../table/table'
import { withEntitiesDecoded } from '../text/html'
import { Lines } from '../text/lines'
import type { FileProblem, WordList } from '../word-list'

/** What either version of the format holds. */
interface Vocabulary {
  title: string
  /** The languages of the words and of their translations. */
  languages: (string | undefined)[]
  cards: { offset: number; word: string; comment: string; translation: string }[]
}

type Element = XmlElement | undefined

const childrenOf = (parent: Element, name: string): XmlElement[] =>
  parent?.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name,
  ) ?? []

const childOf = (parent: Element, name: string): Element => childrenOf(parent, name)[0]
const textIn = (parent: Element, name: string): string => childOf(parent, name)?.text ?? ''

const numbered = (parent: Element, name: string, id: number): Element =>
  childrenOf(parent, name).find((child, index) => Number(child.attributes.id ?? index) === id)

/** An element's own text, without that of the conjugations and the like inside it. */
const ownText = (element: Element): string =>
  element?.children
    .map((child) => (child instanceof XmlElement || !('text' in child) ? '' : child.text))
    .join('') ?? ''

function version1(root: XmlElement): Vocabulary {
  const entries = childrenOf(root, 'e')
  return {
    title: root.attributes.title ?? '',
    languages: ['o', 't'].map((name) => childOf(entries[0], name)?.attributes.l),
    cards: entries.map((entry) => ({
      offset: entry.start,
      word: ownText(childOf(entry, 'o')),
      comment: childOf(entry, 'o')?.attributes.r ?? '',
      translation: ownText(childOf(entry, 't')),
    })),
  }
}

function version2(root: XmlElement): Vocabulary {
  const identifiers = [0, 1].map((id) => numbered(childOf(root, 'identifiers'), 'identifier', id))
  return {
    title: textIn(childOf(root, 'information'), 'title'),
    languages: identifiers.map((identifier) => textIn(identifier, 'locale') || textIn(identifier, 'name')),
    cards: childrenOf(childOf(root, 'entries'), 'entry').map((entry) => ({
      offset: entry.start,
      word: textIn(numbered(entry, 'translation', 0), 'text'),
      comment: textIn(numbered(entry, 'translation', 0), 'comment'),
      translation: textIn(numbered(entry, 'translation', 1), 'text'),
    })),
  }
}

/** The word, then its clue. Where comments are the clues, the translations are a third column. */
function* rowsOf({ cards }: Vocabulary, hasComments: boolean, lines: Lines): Generator<Row> {
  for (const { offset, word, comment, translation } of cards) {
    lines.skipTo(offset)
    const cells = hasComments
      ? [word, isFilled(comment) ? comment : translation, translation]
      : [word, translation]
    if (cells.some(isFilled)) yield { line: lines.number, cells }
  }
}

function tableOf(vocabulary: Vocabulary, lines: Lines): Table {
  const hasComments = vocabulary.cards.some(({ comment }) => isFilled(comment))
  const [own, other] = vocabulary.languages.map((name = '') => parseLanguage(name.replace(/@.*/, '')))
  return {
    rows: rowsOf(vocabulary, hasComments, lines),
    shape: 'fields',
    notes: { settings: {}, skipped: [], heading: vocabulary.title },
    columns: (hasComments ? [own, undefined, other] : [own, other]).map((language) => ({
      name: '',
      language,
    })),
    doubts: [],
  }
}

/** The parser passes over a DOCTYPE, so nothing is fetched, and an entity that it defines stays as written. */
function rootOf(text: string): Result<XmlElement | null, FileProblem> {
  // White space before the XML declaration is an error that other programs forgive.
  const xml = text.replace(/^(\s+)<\?xml/, '$1<?xm_')
  try {
    return ok(parseXml(xml, { includeOffsets: true, resolveUndefinedEntity: withEntitiesDecoded }).root)
  } catch (error) {
    return fail(error instanceof XmlError ? { code: 'broken-xml', line: error.line } : { code: 'damaged' })
  }
}

/** Reads the vocabulary files of KHangMan and Parley, in either version. The text has plain line ends. */
export function readKvtml(
  text: string,
  options: ReadOptions,
  decoding: Decoding,
): Result<WordList, FileProblem> {
  const read = rootOf(text)
  if (!read.ok) return read
  const root = read.value
  if (root?.name !== 'kvtml') return fail({ code: 'no-words' })
  const vocabulary = childOf(root, 'e') ? version1(root) : version2(root)
  return buildList(tableOf(vocabulary, new Lines(text, options.onProgress)), options, decoding)
}
