import * as v from 'valibot'

/** What version 2 changes is named here. The rest passes through, to be checked at the end of the chain. */
const PlaySchema = v.looseObject({ round: v.looseObject({}) })

const ModeSchema = v.variant('kind', [
  v.looseObject({ kind: v.picklist(['solo', 'practice', 'evil', 'daily', 'duel']) }),
  v.object({
    kind: v.literal('review'),
    queue: v.array(v.unknown()),
    after: v.optional(v.picklist(['solo', 'practice']), 'solo'),
  }),
  v.looseObject({ kind: v.literal('classroom'), past: v.array(PlaySchema) }),
])

const GameSchema = v.object({
  listIds: v.unknown(),
  score: v.unknown(),
  mode: ModeSchema,
  play: v.nullable(PlaySchema),
  /** The latest daily word. While that is being played, this is a copy of `play`. */
  daily: v.nullable(v.object({ date: v.string(), play: PlaySchema })),
})

const playOf = (play: v.InferOutput<typeof PlaySchema>): object => ({
  ...play,
  round: { ...play.round, kind: 'letters' },
})

function modeOf(mode: v.InferOutput<typeof ModeSchema>): object {
  if (mode.kind === 'review') return { kind: mode.after, review: mode.queue }
  return mode.kind === 'classroom' ? { ...mode, past: mode.past.map(playOf), used: [] } : mode
}

/** Version 1 of `game.json` held one game and the daily word. Version 2 is a session. */
export function sessionFromGame(data: unknown): object {
  const { listIds, score, mode, play, daily } = v.parse(GameSchema, data)
  const waiting =
    daily && mode.kind !== 'daily'
      ? [{ id: 'daily', listIds, mode: { kind: 'daily', date: daily.date }, play: playOf(daily.play) }]
      : []
  return {
    listIds,
    score,
    mode: modeOf(mode),
    play: play && playOf(play),
    isPaused: false,
    waiting,
    unrecorded: [],
  }
}
