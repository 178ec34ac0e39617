import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { playByTodaysLetters } from './round-1'

/** What version 3 changes is named here. The rest passes through, to be checked at the end of the chain. */
const TestSchema = v.looseObject({
  left: v.array(v.looseObject({ listId: v.string() })),
  answered: v.array(v.unknown()),
})

const GameSchema = v.looseObject({
  listIds: v.array(v.string()),
  mode: v.looseObject({ test: v.optional(TestSchema), past: v.optional(v.array(v.unknown())) }),
  play: v.unknown(),
})

const SessionSchema = v.looseObject({ ...GameSchema.entries, waiting: v.array(GameSchema) })

function taggedTest(test: v.InferOutput<typeof TestSchema>, listIds: string[]): object {
  const id = createHash('sha256').update(JSON.stringify(test)).digest('hex').slice(0, 20)
  const size = test.left.length + test.answered.length
  return { ...test, tag: { id, size, listIds, sections: [], direction: 'usual' } }
}

const gameOf = ({ mode, play, ...game }: v.InferOutput<typeof GameSchema>): object => ({
  ...game,
  mode: {
    ...mode,
    ...(mode.test && { test: taggedTest(mode.test, game.listIds) }),
    ...(mode.past && { past: mode.past.map(playByTodaysLetters) }),
  },
  play: play && playByTodaysLetters(play),
})

/** In version 3 a test has a tag, and every round goes by one set of letter rules. The score is in the log. */
export function sessionForTheLog(data: unknown): object {
  const session = v.parse(SessionSchema, data)
  return { ...gameOf(session), waiting: session.waiting.map(gameOf) }
}
