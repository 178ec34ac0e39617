import { columnNameOf, languageOfColumn } from '../../layouts/column-names'
import { most } from '../../statistics'
import { isFlatList, isObject, isScalar, type Collection, type Value } from './value'

/**
 * How a collection lays out its entries:
 * - `items`: each is a word, or holds more;
 * - `rows`: each is a list of cells;
 * - `records`: each is an object whose keys name the columns;
 * - `pairs`: each key is a word, and its value the meaning;
 * - `columns`: each is a list, and their items line up;
 * - `groups`: each holds words under its key, beside facts about them such as a title.
 */
export type Shape = 'items' | 'rows' | 'records' | 'pairs' | 'columns' | 'groups'

/** Keys that hold the words and do not name a group of them. */
export const HOLDING_KEY =
  /^((all|my)_?)?(words|word_?(list|bank)s?|items|(flash)?cards|entries|terms|vocab\w*|list|data|categories|topics|units|lessons|groups|levels|sections|decks|wörter|vokabeln|mots|palabras)$/i
/** Keys whose value names the object that they are in. */
export const NAMING_KEY =
  /^((category|topic|list|deck)_?)?(name|title)$|^(category|topic|theme|unit|lesson|week|group|section|level|label)$/i
/** Keys of what is said about a file. */
export const FACTS_KEY =
  /^(\$schema|_?meta(data)?|info|settings|config|version|description|author|licen[cs]e|lang(uage)?|tags|id)$/i

const MOST_RAGGED_CELLS = 4
const MOST_COLUMNS = 12
const MOST_SENSES = 7
/** An object with this many more keys than each of its lists has items gives words their meanings. */
const KEYS_PER_ITEM = 4

const sizeOf = (value: Value): number => (isScalar(value) ? 1 : value.items.length)
const keyOf = ({ key }: Value): string => key ?? ''
const isFact = (value: Value): boolean => NAMING_KEY.test(keyOf(value)) || FACTS_KEY.test(keyOf(value))
const areAlike = (items: Value[]): boolean => items.every((item) => sizeOf(item) === sizeOf(items[0] ?? item))

/** Whether a value is a list of records, or wraps such lists. */
export const holdsRecords = (value: Value): boolean =>
  !isScalar(value) && value.items.some((item) => isObject(item) || holdsRecords(item))

const holdsGroups = (value: Value): boolean =>
  !isScalar(value) && value.items.length > 0 && value.items.every((item) => isObject(item) && isWrapper(item))

/** A word has a few senses or examples, and a lesson has many words. */
const holdsManyRecords = ({ items }: Collection): boolean =>
  items.some((item) => !isObject(item) && sizeOf(item) > MOST_SENSES && holdsRecords(item))

/** Whether an object wraps words, as `{ name, words: [...] }` does, and is not itself one word's record. */
function isWrapper({ items }: Collection): boolean {
  const inner = items.filter((item) => !isScalar(item) && !isFact(item))
  if (inner.length === 0 || items.some((item) => isScalar(item) && /^(word|term)$/i.test(keyOf(item))))
    return false
  if (inner.some((item) => HOLDING_KEY.test(keyOf(item)) || holdsGroups(item))) return true
  const scalars = items.filter(isScalar)
  const hasName = scalars.some((item) => NAMING_KEY.test(keyOf(item)))
  return hasName && scalars.every(isFact) && inner.some((item) => sizeOf(item) > MOST_RAGGED_CELLS)
}

/** Whether objects have much the same keys. */
function shareKeys(objects: Collection[]): boolean {
  const keys = objects.slice(0, 100).flatMap(({ items }) => items.map(keyOf))
  return new Set(keys).size * 1.5 <= keys.length
}

function listShape({ items }: Collection): Shape {
  if (items.every(isFlatList)) {
    const widest = areAlike(items) && items.length > 1 ? MOST_COLUMNS : MOST_RAGGED_CELLS
    return items.every((item) => sizeOf(item) <= widest) ? 'rows' : 'items'
  }
  const objects = items.filter(isObject)
  if (
    objects.length === 0 ||
    objects.some(isWrapper) ||
    objects.some(holdsGroups) ||
    most(objects, holdsManyRecords)
  )
    return 'items'
  return objects.length === 1 || shareKeys(objects) ? 'records' : 'items'
}

/** Whether some keys name languages, clues, and no more than one list of words. */
function nameColumns(keys: string[]): boolean {
  const roles = keys.filter((key) => !languageOfColumn(key)).map((key) => columnNameOf(key)?.role)
  const [first, second] = roles.filter((role) => role !== 'clue')
  return roles.every(Boolean) && !second && (first ?? 'word') === 'word'
}

function shapeOfLists(items: Collection[]): Shape {
  if (items.length > 1 && items.length <= MOST_COLUMNS && areAlike(items) && nameColumns(items.map(keyOf)))
    return 'columns'
  const meanSize = items.reduce((sum, item) => sum + sizeOf(item), 0) / items.length
  const areIds = items.every((item) => /\d|^.$/u.test(keyOf(item)))
  return !areIds && items.length > 1 && (meanSize < 2 || items.length > meanSize * KEYS_PER_ITEM)
    ? 'pairs'
    : 'groups'
}

function objectShape(object: Collection): Shape {
  const { items } = object
  if (items.every(isFlatList)) return shapeOfLists(items)
  if (items.every(isObject)) {
    const areRecords =
      !items.some(isWrapper) && shareKeys(items) && sizeOf(items[0] ?? object) <= MOST_COLUMNS
    const areNested = items.every((item) => !item.items.some(isScalar))
    return areRecords && !areNested ? 'records' : 'groups'
  }
  const words = items.filter((item) => isScalar(item) && !isFact(item))
  const isLarge = (item: Value): boolean => sizeOf(item) > Math.max(items.length, MOST_RAGGED_CELLS)
  return items.every(isScalar) || (words.length > 0 && !isWrapper(object) && !items.some(isLarge))
    ? 'pairs'
    : 'groups'
}

/** How a collection lays out its entries. */
export const shapeOf = (collection: Collection): Shape =>
  collection.isObject ? objectShape(collection) : listShape(collection)
