import type { Profile } from '../profile/profile'
import type { Row } from '../row'
import type { Reason, Role, Verdict } from '../verdict'

/** A row among its neighbours. Those above it have their verdicts. */
export interface Place extends Profile {
  rows: readonly Row[]
  verdicts: readonly Verdict[]
  at: number
  /** Whether a word has come yet. */
  hasBegun: boolean
}

/** Gives a row its role, or leaves it to the next rule. */
export type Rule = (row: Row, place: Place) => Verdict | undefined

/** A verdict. */
export const verdict = (role: Role, reason: Reason, sure = true): Verdict => ({ role, reason, sure })

/** The role of the row above. */
export const roleAbove = ({ verdicts, at }: Place): Role | undefined => verdicts[at - 1]?.role

/** Whether the row above is a word or a part of its clue. */
export const isBelowWord = (place: Place): boolean =>
  roleAbove(place) === 'word' || roleAbove(place) === 'clue'

/** Whether a row has the form that the body of the list has: its cells, its bullets. */
export const hasBodyForm = (row: Row | undefined, { body }: Profile): boolean =>
  row !== undefined &&
  row.block.marks.heading === undefined &&
  (body.hasItems ? row.isItem || !row.isLine : !body.hasCells || row.filled > 1)

/** Whether the body of the list has cells or bullets, and is more than plain words. */
export const hasForm = ({ body }: Profile): boolean => body.hasCells || body.hasItems
