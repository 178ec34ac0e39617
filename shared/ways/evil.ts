import * as v from 'valibot'
import { pickEvilStart, playEvil, resumeEvil, shapeOf } from '../engine/evil'
import { isHalfPlayed, keysFor, startPlay } from '../session/play'
import { ALONE, type Dealt, type Table, type Way } from '../session/way'
import { CountSchema } from '../state/round'

/** `sizes` is how many words fitted at the start, and after each move. */
const EvilSchema = v.object({ kind: v.literal('evil'), sizes: v.array(CountSchema) })
export type Evil = v.InferOutput<typeof EvilSchema>

const groupsOf = ({ decks, words }: Table) => words.byShape(decks.map(({ list }) => list))

function dealWord(table: Table): Dealt<Evil> {
  const groups = groupsOf(table)
  const word = pickEvilStart(groups, table.random)
  const list = table.decks[0]?.list
  if (!word || !list) return { refused: { code: 'too-few-for-evil' } }
  const sizes = [groups.get(shapeOf(word))?.length ?? 1]
  return { mode: { kind: 'evil', sizes }, play: startPlay({ word }, list, table.settings, table.random) }
}

/** The game keeps the largest family of words that fits the guesses. The moves and the lists give that family. */
export const evil: Way<Evil> = {
  ...ALONE,
  followsLists: true,
  movesNeedLists: true,
  schema: EvilSchema,
  placeOf: (listIds) => `evil ${listIds.toSorted().join(' ')}`,
  keeps: ({ play }) => (isHalfPlayed(play) ? 'for-now' : 'no'),
  counts: () => 'statistics',
  start: (_, table, earlier) => (earlier && isHalfPlayed(earlier.play) ? earlier : dealWord(table)),
  next: (_, table) => dealWord(table),
  redeal: (_, table) => dealWord(table),
  moved({ mode, play }, after, table) {
    const move = after.round.kind === 'letters' ? after.round.moves.at(-1) : undefined
    if (play?.round.kind !== 'letters' || !move) return { mode, play: after }
    const words = groupsOf(table).get(shapeOf(play.round.secret)) ?? []
    const { round, family } = playEvil(resumeEvil(play.round, words), move)
    const list = table.decks[0]?.list
    // Keys that depend on the secret are dealt again, so that the new one can still be won.
    const keys =
      list && round.secret !== play.round.secret ? keysFor(round.secret, list, round.moves.length) : play.keys
    return {
      mode: { ...mode, sizes: [...mode.sizes, family.members.length] },
      play: { ...after, keys, round: { ...round, kind: 'letters' } },
    }
  },
}
