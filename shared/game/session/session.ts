import * as v from 'valibot'
import { DEFAULT_LIST } from '../../lists/bundled'
import { ListIdSchema } from '../schemas'
import { CLASSIC, ModeSchema, definitionOf } from '../../modes/modes'
import { isHalfPlayed, isOpen, listedWordOf, PlaySchema } from './play'
import { blankName } from '../../players/roster'

const GameSchema = v.object({
  listIds: v.pipe(v.array(ListIdSchema), v.nonEmpty()),
  mode: ModeSchema,
  /** `null` before the first deal, and while a player is choosing a secret. */
  play: v.nullable(PlaySchema),
})

export const SessionSchema = v.object({
  ...GameSchema.entries,
  isPaused: v.boolean(),
  /** The last day on which the player set about something, so that Today is not offered again. */
  startedOn: v.optional(v.string()),
  /** The games that were left with something to come back to, latest first. */
  waiting: v.array(v.object({ ...GameSchema.entries, id: v.string() })),
})
export type Session = v.InferOutput<typeof SessionSchema>
export type WaitingGame = Session['waiting'][number]

export const NEW_SESSION: Session = {
  listIds: [DEFAULT_LIST],
  mode: CLASSIC,
  play: null,
  isPaused: false,
  waiting: [],
}

/** Whether the game has ended as a whole, as a match does. */
export const isOver = ({ mode }: Pick<Session, 'mode'>): boolean => definitionOf(mode).isOver?.(mode) ?? false

/** Whether a move can be made. */
export const isPlaying = (session: Session): boolean => isOpen(session.play) && !isOver(session)

/** Whether the game is a test, which shows nothing of how a word went. */
export const isTest = ({ mode }: Pick<Session, 'mode'>): boolean =>
  definitionOf(mode).hidesOutcome?.(mode) ?? false

/** Whether the player has yet to set about anything today. A begun round, a test and a match all come first. */
export function isNewDay(session: Session, today: string): boolean {
  const isUnderWay = (isTest(session) || definitionOf(session.mode).isMatch) && !isOver(session)
  return (session.startedOn ?? today) !== today && !isUnderWay && !isHalfPlayed(session.play)
}

/** Whether there is anything to take back. */
export const canUndo = (session: Session): boolean => definitionOf(session.mode).undo?.(session) !== undefined

/** Whether the round's countdown wants a tick each second. */
export const isCountingDown = (session: Session): boolean =>
  typeof session.play?.secondsLeft === 'number' && !session.isPaused && isPlaying(session)

/** The matches that can be taken up again, latest first. */
export const waitingMatches = ({ waiting }: Session): WaitingGame[] =>
  waiting.filter(({ mode }) => definitionOf(mode).isMatch)

/** The session with a name taken out of its matches. It is the same value if none had the name. */
export function withoutName(session: Session, name: string): Session {
  const forget = <Game extends Pick<Session, 'mode'>>(game: Game): Game => ({
    ...game,
    mode: definitionOf(game.mode).renamed?.(game.mode, (text) => blankName(text, name)) ?? game.mode,
  })
  const after = { ...forget(session), waiting: session.waiting.map(forget) }
  return JSON.stringify(after) === JSON.stringify(session) ? session : after
}

/** The words that the player has still to find, in any game. Showing one would give it away. */
export const wordsInPlay = (session: Session): string[] =>
  [session, ...session.waiting].flatMap(({ mode, play }) => [
    // A round that waits without having begun is dealt anew.
    ...(play && (play === session.play ? isOpen(play) : isHalfPlayed(play)) && listedWordOf(play)
      ? [listedWordOf(play) ?? '']
      : []),
    ...(definitionOf(mode).wordsAhead?.(mode) ?? []),
  ])
