import * as v from 'valibot'
import { startPlay, type Source } from '../game/session/play'
import { ALONE, UNCHANGED, type ModeDefinition } from './definition'
import { CountSchema } from '../game/schemas'
import type { Entry } from '../import/word-list'

const DuelSchema = v.object({
  kind: v.literal('duel'),
  names: v.tuple([v.string(), v.string()]),
  scores: v.tuple([CountSchema, CountSchema]),
  setter: v.picklist([0, 1]),
})
export type Duel = v.InferOutput<typeof DuelSchema>

/** The secret that the setter has typed, and how it is spelled. */
export interface Secret {
  entry: Entry
  source: Source
}

/** The player who is guessing. */
export const guesserOf = ({ setter }: Duel): 0 | 1 => (setter === 0 ? 1 : 0)

/** Two players take turns to set a secret. While one is choosing it, there is no round. */
export const duel: ModeDefinition<Duel, Pick<Duel, 'names'>, Secret> = {
  ...ALONE,
  isMatch: true,
  schema: DuelSchema,
  listsOf: () => [],
  placeOf: () => 'duel',
  keeps: ({ mode, play }) => (play || mode.scores.some(Boolean) ? 'for-now' : 'no'),
  counts: () => 'nothing',
  renamed: (mode, rename) => ({ ...mode, names: [rename(mode.names[0]), rename(mode.names[1])] }),
  start: ({ names }) => ({ mode: { kind: 'duel', names, scores: [0, 0], setter: 0 }, play: null }),
  next: ({ mode, play }) => (play ? { mode: { ...mode, setter: guesserOf(mode) }, play: null } : UNCHANGED),
  /** A point to the guesser for a win, and to the setter otherwise. */
  finished(mode, isWon) {
    const scores: Duel['scores'] = [...mode.scores]
    scores[isWon ? guesserOf(mode) : mode.setter] += 1
    return { ...mode, scores }
  },
  command: ({ mode, play }, { entry, source }, { settings, random }) =>
    play ? UNCHANGED : { mode, play: startPlay(entry, source, settings, random) },
}
