import * as v from 'valibot'
import type { Way } from './definition'
import { classroom } from './classroom/classroom'
import { computer } from './computer/computer'
import { daily } from './daily/daily'
import { duel } from './duel'
import { evil } from './evil'
import { practice } from './practice'
import { solo } from './solo'
import { spelling } from './spelling/spelling'

/** Every way to play, under the `kind` of its state. */
const WAYS = { solo, practice, spelling, duel, classroom, evil, daily, computer }

type Ways = typeof WAYS
export type ModeKind = keyof Ways
export type ModeOf<Kind extends ModeKind> = v.InferOutput<Ways[Kind]['schema']>
export type Mode = { [Kind in ModeKind]: ModeOf<Kind> }[ModeKind]

type SetupOf<Kind extends ModeKind> = Parameters<Ways[Kind]['start']>[0]

/** A way to play, with what its set-up form gives. */
export type Choice = {
  [Kind in ModeKind]: undefined extends SetupOf<Kind>
    ? { kind: Kind; setup?: SetupOf<Kind> }
    : { kind: Kind; setup: SetupOf<Kind> }
}[ModeKind]

/** Something that only one way to play can be told. */
export type WayCommand = {
  [Kind in ModeKind]: { way: Kind; command: Parameters<NonNullable<Ways[Kind]['command']>>[1] }
}[ModeKind]

/** The kind of every way to play. */
export const MODE_KINDS = Object.keys(WAYS) as ModeKind[]

/** What is played when nothing else is chosen. */
export const CLASSIC = { kind: 'solo' } as const satisfies Choice

export const ModeSchema: v.GenericSchema<unknown, Mode> = v.union(
  Object.values(WAYS).map(({ schema }) => schema),
)

/** The definition of a way to play. */
export const wayOf = ({ kind }: { kind: ModeKind }): Way<Mode, unknown, unknown> => WAYS[kind]

/** The choice that leads back to a game that is no match. */
export const choiceOf = (mode: Mode): Choice =>
  ({ kind: mode.kind, setup: wayOf(mode).setupOf?.(mode) }) as Choice

/** The lists that a choice deals from, given those that are open. */
export const listsFor = (choice: Choice, listIds: readonly string[]): readonly string[] =>
  wayOf(choice).listsOf(listIds, choice.setup)
