import { SaxesParser } from 'saxes'
import { fail, ok } from '../../../result'
import type { ReadDocument } from '../../document'
import { groupBy } from '../../statistics'
import { FEWEST } from '../../thresholds'
import { documentOf } from './blocks'
import { isScalar, MOST_DEPTH, type Collection, type Value } from './value'

/** An element that has yet to end. */
interface Open {
  line: number
  key: string
  attributes: Value[]
  children: Value[]
  text: string
}

/** Children that share a name are a list: of the entries, or of one field's values if there are other fields. */
function itemsOf({ line, children }: Open): Value[] {
  const byName = groupBy(children, ({ key }) => key)
  return [...byName].flatMap(([name, items]) => {
    const isField = byName.size > 1 && items.length < FEWEST.inRow && items.every(isScalar)
    return items.length > 1 ? { line, key: isField ? name : 'items', isObject: false, items } : items
  })
}

/** An element as the data that it stands for: a text, a record of its attributes and children, or a list. */
function valueOf(open: Open): Value {
  const { line, key, attributes, children } = open
  const text = { line, key, text: open.text.trim() }
  const items = [...(text.text && children.length === 0 ? [text] : []), ...attributes, ...itemsOf(open)]
  const [only = text] = items
  const isBare = items.length < 2 && (only === text || !isScalar(only))
  return isBare ? { ...only, key } : { line, key, isObject: true, items }
}

/** Parses any XML that holds a list, as the same data would be parsed in JSON. */
export function parseXml(source: string): ReadDocument {
  const parser = new SaxesParser({ fragment: !/^\s*<[?!]/.test(source) })
  const root: Open = { line: 1, key: '', attributes: [], children: [], text: '' }
  const path = [root]
  const addText = (text: string): void => void ((path.at(-1) as Open).text += text)
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('opentag', ({ name: key, attributes: given }) => {
    const { line } = parser
    const own = Object.entries(given).filter(([name]) => !/^xmlns|:/.test(name))
    const attributes = own.map(([name, text]) => ({ line, key: name, text }))
    if (path.push({ line, key, attributes, children: [], text: '' }) > MOST_DEPTH) parser.fail('too deep')
  })
  parser.on('closetag', () => path.at(-2)?.children.push(valueOf(path.pop() as Open)))
  try {
    parser.write(source.trimStart()).close()
  } catch {
    return fail({ code: 'broken-xml', line: parser.line })
  }
  const data = valueOf(root)
  const list: Collection = isScalar(data) ? { line: 1, isObject: false, items: [data] } : data
  return ok(documentOf(list))
}
