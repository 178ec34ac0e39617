import * as v from 'valibot'
import { codeOf } from '../disk/error-code'

/** The format of every stored file. A file that carries a higher number is from a newer release. */
const FORMAT_VERSION = 1

export type Stored<Value> = { state: 'good'; value: Value } | { state: 'missing' | 'damaged' | 'newer' }

const VersionedSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) })

/** A value as one line of JSON that carries the format version. */
export const makeStored = (value: object): string =>
  `${JSON.stringify({ version: FORMAT_VERSION, ...value })}\n`

/** Reads what `makeStored` wrote, checking its version and its shape. */
export function parseStored<Value>(text: string, schema: v.GenericSchema<unknown, Value>): Stored<Value> {
  try {
    const json: unknown = JSON.parse(text.replace(/^\ufeff/, ''))
    if (v.parse(VersionedSchema, json).version > FORMAT_VERSION) return { state: 'newer' }
    return { state: 'good', value: v.parse(schema, json) }
  } catch {
    return { state: 'damaged' }
  }
}

/** Whether a read failed because there is no such file. */
export const isMissing = (error: unknown): boolean =>
  codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR'
