import * as v from 'valibot'
import { codeOf } from './error-code'

/** Turns the data of one version into that of the next. It throws if the data is not of its version. */
export type Migration = (data: unknown) => unknown

/** One kind of stored value: its shape today, and the way there from each earlier version, starting with 1. */
export interface Format<Value> {
  schema: v.GenericSchema<unknown, Value>
  migrations: readonly Migration[]
}

export type Stored<Value> = { state: 'good'; value: Value } | { state: 'damaged' | 'newer' }

const VersionedSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) })

/** The version that a format has today. */
export const versionOf = ({ migrations }: Format<unknown>): number => migrations.length + 1

/** Some fields as one line of JSON that carries their format's version. */
export const makeStored = (format: Format<unknown>, fields: object): string =>
  `${JSON.stringify({ version: versionOf(format), ...fields })}\n`

/** Reads what `makeStored` wrote in any release so far. The value is the field named, or else the whole line. */
export function parseStored<Value>(format: Format<Value>, text: string, field?: string): Stored<Value> {
  try {
    const line = JSON.parse(text.replace(/^\ufeff/, '')) as Record<string, unknown>
    const { version } = v.parse(VersionedSchema, line)
    if (version > versionOf(format)) return { state: 'newer' }
    const due = format.migrations.slice(version - 1)
    const data = due.reduce<unknown>((older, migrate) => migrate(older), field ? line[field] : line)
    return { state: 'good', value: v.parse(format.schema, data) }
  } catch {
    return { state: 'damaged' }
  }
}

/** Whether a read failed because there is no such file. */
export const isMissing = (error: unknown): boolean =>
  codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR'
