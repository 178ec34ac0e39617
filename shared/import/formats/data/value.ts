/** A string, a number or the like. `null`, and whatever would have to be run, has no text. */
export interface Scalar {
  line: number
  text: string
  /** Its key, if it is in an object. */
  key?: string | undefined
}

/** A list or an object. */
export interface Collection {
  line: number
  isObject: boolean
  items: Value[]
  key?: string | undefined
}

/** A piece of data, whether from JSON or from a program's source. */
export type Value = Scalar | Collection

/** Data is never nested deeper than this, and a file that is counts as damaged. */
export const MOST_DEPTH = 100

/** Whether a value holds no others. */
export const isScalar = (value: Value): value is Scalar => 'text' in value

/** Whether a value is an object. */
export const isObject = (value: Value): value is Collection => !isScalar(value) && value.isObject

/** Whether a value is a list of scalars. */
export const isFlatList = (value: Value): value is Collection =>
  !isScalar(value) && !value.isObject && value.items.every(isScalar)

/** All the text in a value, as one cell. */
export const textOf = (value: Value): string =>
  isScalar(value) ? value.text : value.items.map(textOf).filter(Boolean).join(', ')
