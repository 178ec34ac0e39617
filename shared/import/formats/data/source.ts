import type { Parser, SyntaxNode } from '@lezer/common'
import { fail, ok } from '../../../result'
import type { ReadDocument } from '../../document'
import { FEWEST } from '../../thresholds'
import { countLineEnds, readText } from '../text'
import { documentOf } from './blocks'
import { stringOf } from './strings'
import { isScalar, MOST_DEPTH, textOf, type Collection, type Value } from './value'

/** A program's text, and a way from a place in it to its line. */
interface Source {
  text: string
  lineAt(offset: number): number
}

/** Parsing a program takes seconds for each MiB. */
const MOST_CHARACTERS = 8 * 1024 * 1024

// The names that the grammars of Python and JavaScript give to their nodes.
const LISTS = ['ArrayExpression', 'TupleExpression', 'SetExpression']
const OBJECTS = ['DictionaryExpression', 'ObjectExpression']
const STRINGS = ['String', 'TemplateString', 'FormatString']
const PUNCTUATION = /^([^a-z⚠]+|.*Comment)$/i
const FUNCTIONS =
  /^(Function(Definition|Declaration|Expression)|ArrowFunction|MethodDeclaration|(If|While|For)Statement)$/
/** `.split()` after a string, with the separator if it has one. */
const SPLIT = /^[\s)]*(?:\.strip\(\)|\.trim\(\))?\s*\.split(lines)?\(\s*(["'].*["'])?\s*\)$/
/** The start of a call that adds to a list, with the list's name and the method's. */
const ADDING = /^([\p{L}\p{N}_$]+)\s*\.(push|unshift|append|add|extend)\s*\(/u
const NEW_ARRAY = /^(new )?Array(\.of)?\s*\(/

function sourceOf(text: string): Source {
  let offset = 0
  let line = 1
  // Values are read in order, so counting goes on from the last place.
  function lineAt(to: number): number {
    for (; offset < to; offset++) if (text[offset] === '\n') line++
    return line
  }
  return { text, lineAt }
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = []
  for (let child = node.firstChild; child; child = child.nextSibling)
    if (!PUNCTUATION.test(child.name)) children.push(child)
  return children
}

const codeOf = ({ from, to }: SyntaxNode, { text }: Source): string => text.slice(from, to)
const startOf = ({ from, to }: SyntaxNode, { text }: Source): string =>
  text.slice(from, Math.min(to, from + 100))

function scalarOf(node: SyntaxNode, source: Source): string {
  if (node.name === 'ContinuedString')
    return childrenOf(node)
      .map((piece) => scalarOf(piece, source))
      .join('')
  if (['Number', 'PropertyDefinition'].includes(node.name)) return codeOf(node, source)
  const isComputed = node.getChild('Interpolation') ?? node.getChild('FormatReplacement')
  return STRINGS.includes(node.name) && !isComputed ? stringOf(codeOf(node, source)) : ''
}

/** The words of `'ant bee cat'.split()`. */
function splitOf(node: SyntaxNode, source: Source): Collection | undefined {
  let string = node.name === 'CallExpression' ? node.firstChild : null
  while (string && /^(Call|Member|Parenthesized)Expression$/.test(string.name))
    string = childrenOf(string)[0] ?? null
  const text = string && scalarOf(string, source)
  const call = string && text ? SPLIT.exec(source.text.slice(string.to, node.to)) : null
  if (!text || !call) return undefined
  const line = source.lineAt(node.from)
  const words = text.split(call[1] ? '\n' : call[2] ? stringOf(call[2]) : /\s+/).map((word) => word.trim())
  return { line, isObject: false, items: words.filter(Boolean).map((word) => ({ line, text: word })) }
}

/** Python's keys and values are children of the dictionary, and JavaScript's of its properties. */
function entriesOf(node: SyntaxNode): [SyntaxNode, SyntaxNode][] {
  const holders = node.name === 'ObjectExpression' ? node.getChildren('Property') : [node]
  return holders.flatMap((holder) =>
    childrenOf(holder).flatMap((child, at, all): [SyntaxNode, SyntaxNode][] => {
      const value = all[at + 1]
      return value && child.nextSibling?.name === ':' ? [[child, value]] : []
    }),
  )
}

/** Python joins strings that have no comma between them. In a list, where no space joins them, it was forgotten. */
function itemsOf(list: SyntaxNode, source: Source): SyntaxNode[] {
  return childrenOf(list).flatMap((item) => {
    const pieces = item.name === 'ContinuedString' ? childrenOf(item) : [item]
    return pieces.length > 1 && pieces.some((piece) => /^\s|\s$/.test(scalarOf(piece, source)))
      ? item
      : pieces
  })
}

function valueOf(node: SyntaxNode, source: Source, depth: number): Value {
  const line = source.lineAt(node.from)
  const inner = (child: SyntaxNode): Value => valueOf(child, source, depth + 1)
  if (depth > MOST_DEPTH) return { line, text: '' }
  const isMade = /^(New|Call)Expression$/.test(node.name) && NEW_ARRAY.test(startOf(node, source))
  const list = LISTS.includes(node.name) ? node : isMade && node.getChild('ArgList')
  if (list) return { line, isObject: false, items: itemsOf(list, source).map(inner) }
  if (!OBJECTS.includes(node.name)) return splitOf(node, source) ?? { line, text: scalarOf(node, source) }
  const items = entriesOf(node).map(([key, value]) => ({ ...inner(value), key: scalarOf(key, source) }))
  return { line, isObject: true, items }
}

function mistakeIn(node: SyntaxNode): number | undefined {
  const cursor = node.cursor()
  while (cursor.next() && cursor.from <= node.to) if (cursor.type.isError) return cursor.from
  return undefined
}

function variableOf(node: SyntaxNode, source: Source): string {
  let before = node.prevSibling
  while (before && !/^Variable(Name|Definition)$/.test(before.name)) before = before.prevSibling
  return before && node.parent?.name !== 'ArgList' ? codeOf(before, source) : ''
}

/** Hangman programs keep their gallows as a list of drawings. */
const isDrawing = (value: Value): boolean =>
  /\n.*[|+=_]{3}|[|+=_-]{3}.*\n[^]*\|/.test(textOf(value).slice(0, 500))
const isWords = (value: Value): boolean =>
  !isScalar(value) && /\p{L}/u.test(textOf(value)) && !isDrawing(value)
/** The letters of a keyboard, colours or the names of files. */
const isEquipment = (value: Value): boolean =>
  !isScalar(value) &&
  !value.isObject &&
  value.items.every((item) => /^(.|#[\da-f]{3,8}|\S+\.\w{3})$/iu.test(textOf(item)))

/** What a call such as `words.push('ant', 'bee')` adds, under the name of its list. */
function additionOf(node: SyntaxNode, source: Source): Collection | undefined {
  const [, key, method] = (node.name === 'CallExpression' && ADDING.exec(startOf(node, source))) || []
  const list = key ? node.getChild('ArgList') : null
  if (!list) return undefined
  const line = source.lineAt(node.from)
  const items = itemsOf(list, source)
    .map((item) => valueOf(item, source, 1))
    .flatMap((item) => (method === 'extend' && !isScalar(item) ? item.items : item))
  return { line, isObject: false, key, items: items.filter((item) => textOf(item) !== '') }
}

/** Puts an addition into its list. Where that was empty, the addition takes its place. */
function addTo(values: Value[], addition: Collection): void {
  const list = values.findLast(({ key }) => key === addition.key)
  if (list && !isScalar(list) && !list.isObject) for (const item of addition.items) list.items.push(item)
  else if (isWords(addition)) values.push(addition)
}

/** The outermost lists and objects of a program. Those in its functions count only where it has no others. */
function literalsOf(
  top: SyntaxNode,
  source: Source,
  isAnywhere: boolean,
): { values: Value[]; mistake?: number } {
  const found: { values: Value[]; mistake?: number } = { values: [] }
  top.cursor().iterate(({ node, name }) => {
    if (found.mistake !== undefined || (!isAnywhere && FUNCTIONS.test(name))) return false
    if (![...LISTS, ...OBJECTS, 'CallExpression', 'NewExpression'].includes(name)) return true
    const addition = additionOf(node, source)
    const value = addition ?? valueOf(node, source, 0)
    if (isScalar(value)) return true
    if (!isWords(value)) return false
    const mistake = mistakeIn(node)
    if (mistake !== undefined) found.mistake = mistake
    if (addition) addTo(found.values, addition)
    else found.values.push({ ...value, key: variableOf(node, source) })
    return false
  })
  return found
}

/** A program with no list may hold its words as the lines of one string. */
function longestTextOf(top: SyntaxNode, source: Source): ReadDocument {
  let longest = { text: '', from: 0 }
  top.cursor().iterate(({ node, name, from }) => {
    const isValue = STRINGS.includes(name) && node.parent?.name !== 'ExpressionStatement'
    const text = isValue ? scalarOf(node, source) : ''
    if (text.length > longest.text.length && !isDrawing({ line: 1, text })) longest = { text, from }
  })
  if (countLineEnds(longest.text) < FEWEST.forHabit) return fail({ code: 'no-words' })
  return readText('\n'.repeat(source.lineAt(longest.from) - 1) + longest.text)
}

/** Parses the lists and dictionaries of strings in a program, which is parsed and never run. Variables name parts. */
function parseSource(text: string, parser: Parser): ReadDocument {
  if (text.length > MOST_CHARACTERS) return fail({ code: 'long-program' })
  const { topNode } = parser.parse(text)
  const outer = literalsOf(topNode, sourceOf(text), false)
  const { values, mistake } = outer.values.length > 0 ? outer : literalsOf(topNode, sourceOf(text), true)
  if (mistake !== undefined) return fail({ code: 'broken-data', line: sourceOf(text).lineAt(mistake) })
  const lists = values.every(isEquipment) ? values : values.filter((value) => !isEquipment(value))
  const [first] = lists
  if (!first || isScalar(first)) return longestTextOf(topNode, sourceOf(text))
  return ok(documentOf(lists.length === 1 ? first : { line: 1, isObject: true, items: lists }))
}

/** Parses the lists of strings in a JavaScript or TypeScript program. */
export const parseJavaScript = async (text: string): Promise<ReadDocument> =>
  parseSource(text, (await import('@lezer/javascript')).parser.configure({ dialect: 'ts' }))

/** Parses the lists of strings in a Python program. */
export const parsePython = async (text: string): Promise<ReadDocument> =>
  parseSource(text, (await import('@lezer/python')).parser)
