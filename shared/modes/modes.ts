import * as v from 'valibot'
import type { ModeDefinition } from './definition'
import { classroom } from './classroom/classroom'
import { computer } from './computer/computer'
import { daily } from './daily/daily'
import { duel } from './duel'
import { evil } from './evil'
import { solo } from './pass'
import { practice } from './practice/practice'
import { spelling } from './spelling/spelling'
import { work } from './work'

/** Every mode, under the `kind` of its state. */
const MODES = { solo, practice, spelling, duel, classroom, evil, daily, computer, work }

type Modes = typeof MODES
export type ModeKind = keyof Modes
export type ModeOf<Kind extends ModeKind> = v.InferOutput<Modes[Kind]['schema']>
export type Mode = { [Kind in ModeKind]: ModeOf<Kind> }[ModeKind]

type SetupOf<Kind extends ModeKind> = Parameters<Modes[Kind]['start']>[0]

/** A mode, with what its set-up form gives. */
export type Choice = {
  [Kind in ModeKind]: undefined extends SetupOf<Kind>
    ? { kind: Kind; setup?: SetupOf<Kind> }
    : { kind: Kind; setup: SetupOf<Kind> }
}[ModeKind]

/** Something that only one mode can be told. */
export type ModeCommand = {
  [Kind in ModeKind]: { mode: Kind; command: Parameters<NonNullable<Modes[Kind]['command']>>[1] }
}[ModeKind]

/** The kind of every mode. */
export const MODE_KINDS = Object.keys(MODES) as ModeKind[]

/** What is played when nothing else is chosen. */
export const CLASSIC = { kind: 'solo' } as const satisfies Choice

export const ModeSchema: v.GenericSchema<unknown, Mode> = v.union(
  Object.values(MODES).map(({ schema }) => schema),
)

/** The definition of a mode. */
export const definitionOf = ({ kind }: { kind: ModeKind }): ModeDefinition<Mode, unknown, unknown> =>
  MODES[kind]

/** The choice that leads back to a game that is no match. */
export const choiceOf = (mode: Mode): Choice =>
  ({ kind: mode.kind, setup: definitionOf(mode).setupOf?.(mode) }) as Choice

/** The lists that a choice deals from, given those that are open. */
export const listsFor = (choice: Choice, listIds: readonly string[]): readonly string[] =>
  definitionOf(choice).listsOf(listIds, choice.setup)
