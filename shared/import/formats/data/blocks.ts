import { NO_MARKS, type Block, type Document, type Part } from '../../document'
import { FACTS_KEY, HOLDING_KEY, holdsRecords, NAMING_KEY, shapeOf, type Shape } from './shapes'
import { isObject, isScalar, textOf, type Collection, type Value } from './value'

type Blocks = Generator<Block>
/** The names of the groups that a value is in, outermost first. */
type Path = readonly string[]

const HIDDEN = Object.freeze({ hidden: true })
const MOST_COLUMNS = 64

function partOf(path: Path, names?: string[], kind: Part['kind'] = 'cards'): Part {
  const name = path.join(' › ') || undefined
  return { kind, name, ...(names ? { columns: names.map((column) => ({ name: column })) } : {}) }
}

const blockOf = ({ line }: Value, cells: string[], part: Part): Block => ({
  line,
  cells,
  marks: NO_MARKS,
  part,
})

function* itemsOf({ items }: Collection, path: Path): Blocks {
  const part = partOf(path)
  for (const item of items) {
    if (isScalar(item)) yield blockOf(item, [item.text], part)
    else yield* blocksOf(item, path)
  }
}

function* rowsOf({ items }: Collection, path: Path): Blocks {
  const part = partOf(path, undefined, 'table')
  for (const row of items) if (!isScalar(row)) yield blockOf(row, row.items.map(textOf), part)
}

function* pairsOf({ items }: Collection, path: Path): Blocks {
  const part = partOf(path)
  for (const item of items) yield blockOf(item, [item.key ?? '', textOf(item)], part)
}

/** The fields of a record, with those of the objects inside it under their own keys. */
function fieldsOf(record: Value, fields = new Map<string, string>(), holder = ''): Map<string, string> {
  const key = /^(front|back)$/i.test(holder) && record.key === 'text' ? holder : (record.key ?? '')
  if (isScalar(record) || !(record.isObject || record.items.some(isObject)))
    return fields.set(key, [fields.get(key), textOf(record)].filter(Boolean).join('; '))
  for (const item of record.items) fieldsOf(item, fields, key)
  return fields
}

/** In an object of records, each one's key is its first cell. */
function* recordsOf({ items, isObject: isKeyed }: Collection, path: Path): Blocks {
  const keys = new Set<string>()
  for (const item of items) if (isObject(item)) for (const key of fieldsOf(item).keys()) keys.add(key)
  const names = [...keys].slice(0, MOST_COLUMNS)
  const part = partOf(path, isKeyed ? ['', ...names] : names)
  for (const item of items) {
    const fields = fieldsOf(item)
    const cells = isObject(item) ? names.map((name) => fields.get(name) ?? '') : [textOf(item)]
    yield blockOf(item, isKeyed ? [item.key ?? '', ...cells] : cells, part)
  }
}

function* columnsOf({ items }: Collection, path: Path): Blocks {
  const names = items.map(({ key }) => key ?? '')
  const part = partOf(path, names)
  const columns = items.map((item) => (isScalar(item) ? [] : item.items))
  for (const [row, first] of (columns[0] ?? []).entries()) {
    const cells = columns.map((column) => textOf(column[row] ?? first))
    yield blockOf(first, cells, part)
  }
}

const nameIn = ({ items }: Collection): Value | undefined =>
  items.find((item) => isScalar(item) && NAMING_KEY.test(item.key ?? '') && /\p{L}/u.test(item.text)) ??
  items.find((item) => isScalar(item) && NAMING_KEY.test(item.key ?? ''))

/** Facts beside the groups are hidden lines, so that the preview can still show them. */
function* groupsOf(object: Collection, path: Path, isRoot = false): Blocks {
  const name = nameIn(object)
  const own =
    name && !isRoot ? [...path.slice(0, path.at(-1) === object.key ? -1 : undefined), textOf(name)] : path
  const part = partOf(own, undefined, 'lines')
  const hasRecords = object.items.some(
    (item) => !isObject(item) && holdsRecords(item) && (!isRoot || HOLDING_KEY.test(item.key ?? '')),
  )
  for (const item of object.items) {
    const key = item.key ?? ''
    if (item === name) continue
    if (isScalar(item) || FACTS_KEY.test(key) || (hasRecords && !holdsRecords(item)))
      yield { ...blockOf(item, [`${key}: ${textOf(item)}`], part), marks: HIDDEN }
    else yield* blocksOf(item, key === '' || HOLDING_KEY.test(key) ? own : [...own, key])
  }
}

const READERS: Record<Shape, (collection: Collection, path: Path, isRoot?: boolean) => Blocks> = {
  items: itemsOf,
  rows: rowsOf,
  records: recordsOf,
  pairs: pairsOf,
  columns: columnsOf,
  groups: groupsOf,
}

const blocksOf = (collection: Collection, path: Path, isRoot = false): Blocks =>
  READERS[shapeOf(collection)](collection, path, isRoot)

function* filledBlocksOf(root: Collection): Blocks {
  for (const block of blocksOf(root, [], true)) if (block.cells.some((cell) => cell.trim())) yield block
}

/** About how many blocks a collection makes. */
const sizeOf = (collection: Collection, isGrouped: boolean): number =>
  isGrouped
    ? collection.items.reduce((sum, item) => sum + (isScalar(item) ? 1 : item.items.length), 0)
    : collection.items.length

/** The document that some data makes. Keys name its columns or its parts. */
export function documentOf(root: Collection): Document {
  const isGrouped = root.isObject && shapeOf(root) === 'groups'
  const title = isGrouped ? nameIn(root) : undefined
  return {
    blocks: { [Symbol.iterator]: () => filledBlocksOf(root) },
    size: sizeOf(root, isGrouped),
    title: title && textOf(title),
  }
}
