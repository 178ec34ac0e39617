import { hasClue } from '../clue'
import { entryOf } from '../round'
import { wordSaid } from '../../letters/speech/parts'
import type { Input, RoundStatus } from '../rounds/round-kind'
import { positionOf, statusOf } from '../rounds/rounds'
import { withFirstTryRight } from '../rounds/typed'
import { definitionOf } from '../../modes/modes'
import { still, type Step } from './actions'
import type { Context } from './context'
import type { Effect, Feedback, SoundName } from './effects'
import { dealContextFor } from './games'
import { isOpen, type Play } from './play'
import { isCountingDown, isOver, isTest, type Session } from './session'
import { eventsOf, starEventsOf } from './answer'

/** Counts the round that has just ended. */
function finish(session: Session, play: Play, status: RoundStatus, context: Context): Step {
  const mode =
    definitionOf(session.mode).finished?.(session.mode, status.outcome === 'won', play) ?? session.mode
  const events = eventsOf(play, session.mode, mode, context)
  return { session: { ...session, mode }, effects: events.length > 0 ? [{ kind: 'log', events }] : [] }
}

function response(feedback: Feedback, name: SoundName | undefined, { settings }: Context): Effect[] {
  return [
    { kind: 'feedback', feedback },
    ...(name && settings.sound ? [{ kind: 'sound' as const, name }] : []),
  ]
}

function responseTo(input: Input, before: RoundStatus, after: RoundStatus, context: Context): Effect[] {
  const isGuess = input.kind !== 'show-clue' && input.kind !== 'give-up' && input.kind !== 'time-up'
  const kind = !isGuess ? 'shown' : after.misses > before.misses ? 'miss' : 'hit'
  const ending = { won: 'win', lost: 'loss', playing: undefined } as const
  return response({ kind }, ending[after.outcome] ?? (kind === 'shown' ? undefined : kind), context)
}

/** The word of a round that has ended is spoken, unless the game has been silenced. */
function wordSpoken({ round }: Play, { settings }: Context): Effect[] {
  const parts = 'secret' in round && wordSaid(entryOf(round))
  const isHeard = settings.sound && settings.speech !== 'off'
  return parts && isHeard ? [{ kind: 'speak', parts, language: round.rules.language }] : []
}

function isAllowed({ mode, play }: Session, { kind }: Input, { settings }: Context): boolean {
  if (kind === 'hint') return definitionOf(mode).allowsHints
  if (kind !== 'show-clue') return true
  const isClued = play !== null && 'secret' in play.round && hasClue(play.round)
  return isClued && settings.clue === 'request' && !play.round.moves.some((move) => move.kind === kind)
}

/** Makes a move in the round in hand. */
export function move(session: Session, input: Input, context: Context): Step {
  const { play } = session
  if (!play || isOver(session) || !isAllowed(session, input, context)) return still(session)
  const before = positionOf(play.round)
  if (before.status.outcome !== 'playing') return still(session)
  const round = before.play(input, { keys: play.keys, random: context.random })
  if (!round.ok) {
    const text = 'text' in input ? { text: input.text } : {}
    return {
      session,
      effects: response({ kind: 'refused', refusal: round.problem, ...text }, 'repeat', context),
    }
  }
  const after = { ...play, round: round.value }
  const game = definitionOf(session.mode).moved?.(session, after, dealContextFor(session, context)) ?? {
    play: after,
  }
  const next = { ...session, ...game, isPaused: false }
  const status = statusOf((game.play ?? after).round)
  if (status.outcome !== 'playing' && isTest(session))
    return finish(next, game.play ?? after, status, context)
  const counted =
    status.outcome === 'playing' ? still(next) : finish(next, game.play ?? after, status, context)
  const spoken = status.outcome === 'playing' ? [] : wordSpoken(game.play ?? after, context)
  return {
    ...counted,
    effects: [...counted.effects, ...responseTo(input, before.status, status, context), ...spoken],
  }
}

/** The round in hand as "I was right" would leave it. It can be said of a typed word that is over, outside a test. */
export function overruled(session: Session): Play | undefined {
  const { play } = session
  if (play?.round.kind !== 'typed' || isOpen(play) || isOver(session) || isTest(session)) return undefined
  if (definitionOf(session.mode).isSetWork) return undefined
  const round = withFirstTryRight(play.round)
  return round && { ...play, round }
}

/** Takes the player's word that they were right. */
export function overrule(session: Session, context: Context): Step {
  const play = overruled(session)
  if (!play) return still(session)
  const mode = definitionOf(session.mode).overruled?.(session.mode, play) ?? session.mode
  const events = starEventsOf(session.mode, mode, context)
  return {
    session: { ...session, mode, play },
    effects: [
      ...(events.length > 0 ? [{ kind: 'log', events } as const] : []),
      { kind: 'was-right', roundId: play.id },
      ...response({ kind: 'hit' }, 'win', context),
    ],
  }
}

/** A second passes. */
export function tick(session: Session, context: Context): Step {
  if (!session.play || !isCountingDown(session)) return still(session)
  const secondsLeft = Math.max(0, (session.play.secondsLeft ?? 0) - 1)
  const next = { ...session, play: { ...session.play, secondsLeft } }
  return secondsLeft > 0 ? still(next) : move(next, { kind: 'time-up' }, context)
}
