import { randomBelow } from '../random'
import { choiceOf, CLASSIC, listsFor, definitionOf, type Choice, type Mode } from '../../modes/modes'
import { still, type Step } from './actions'
import type { Context } from './context'
import type { Effect } from './effects'
import { isHalfPlayed, isOpen, listedWordOf } from './play'
import { isOver, waitingMatches, type Session } from './session'
import type { Dealt, DealContext } from '../../modes/definition'

/** Beyond this many games that are kept only for now, the oldest of them is forgotten. */
export const MOST_KEPT_FOR_NOW = 10

type Placed = Pick<Session, 'listIds' | 'mode' | 'play'>

const placeFor = (choice: Choice, listIds: readonly string[]): string =>
  definitionOf(choice).placeOf(listIds, choice.setup)

/** Where a game waits when it is left. */
export const placeOf = ({ mode, listIds }: Pick<Session, 'mode' | 'listIds'>): string =>
  placeFor(choiceOf(mode), listIds)

/** What a mode deals from. */
export function dealContextFor(
  session: Session,
  context: Context,
  choice = choiceOf(session.mode),
  listIds = session.listIds,
): DealContext {
  const decks =
    definitionOf(choice).decksOf?.(choice.setup) ??
    listsFor(choice, listIds).flatMap((id) => context.decks.get(id) ?? [])
  const place = placeFor(choice, listIds)
  const elsewhere = [session, ...session.waiting].filter((game) => placeOf(game) !== place)
  const begun = elsewhere.filter(
    (game) => definitionOf(game.mode).counts(game.mode) === 'progress' && isHalfPlayed(game.play),
  )
  return {
    ...context,
    decks,
    elsewhere,
    avoid: begun.flatMap(({ play }) => (play && listedWordOf(play)) ?? []),
  }
}

/** Puts the game in hand aside, if it has anything to come back to. */
function setAside(session: Session, { random }: Context): Step {
  const { listIds, mode, play } = session
  const definition = definitionOf(mode)
  if (definition.keeps(session) === 'no') return still(session)
  const id = randomBelow(2 ** 48, random).toString(36)
  const games = [{ id, listIds, mode, play }, ...session.waiting]
  const forgotten = games
    .filter((game) => definitionOf(game.mode).keeps(game) !== 'always')
    .slice(MOST_KEPT_FOR_NOW)
  const waiting = games.filter((game) => !forgotten.includes(game))
  const effects: Effect[] = definition.isMatch
    ? [{ kind: 'notice', notice: { code: 'match-set-aside', id } }]
    : []
  return { session: { ...session, waiting }, effects }
}

/** A round that comes back with its clock part run waits for its player. */
function withGame({ session, effects }: Step, { listIds, mode, play }: Placed, more: Effect[] = []): Step {
  return {
    session: { ...session, listIds, mode, play, isPaused: isHalfPlayed(play) },
    effects: [...effects, { kind: 'feedback', feedback: undefined }, ...more],
  }
}

const refusal = (session: Session, { refused }: Exclude<Dealt<Mode>, 'leave' | { mode: Mode }>): Step => ({
  session,
  effects: refused ? [{ kind: 'notice', notice: refused }] : [],
})

/** Starts a mode, or goes back to the game that waits in its place. A match always starts anew. */
export function start(session: Session, choice: Choice, listIds: string[], context: Context): Step {
  const definition = definitionOf(choice)
  const place = placeFor(choice, listIds)
  const isSamePlace = placeOf(session) === place
  const earlier = isSamePlace ? session : session.waiting.find((game) => placeOf(game) === place)
  const dealt = definition.start(
    choice.setup,
    dealContextFor(session, context, choice, listIds),
    earlier && { mode: earlier.mode, play: earlier.play },
  )
  if (dealt === 'leave' || !('mode' in dealt)) return refusal(session, dealt === 'leave' ? {} : dealt)
  const waiting = definition.isMatch ? session.waiting : session.waiting.filter((game) => game !== earlier)
  const left =
    isSamePlace && !definition.isMatch
      ? still({ ...session, waiting })
      : setAside({ ...session, waiting }, context)
  return withGame(left, { listIds, ...dealt }, dealt.effects)
}

/** Carries on with what the mode in hand has dealt. If it has nothing more, Classic takes over. */
export function withDealt(session: Session, dealt: Dealt<Mode>, context: Context): Step {
  if (dealt === 'leave') return start(session, CLASSIC, session.listIds, context)
  if (!('mode' in dealt)) return refusal(session, dealt)
  const isNewMatch = isOver(session) && !isOver(dealt) && dealt.play?.id !== session.play?.id
  const left = isNewMatch ? { session: setAside(session, context).session, effects: [] } : still(session)
  const step = withGame(left, { listIds: session.listIds, ...dealt }, dealt.effects)
  return { ...step, session: { ...step.session, isPaused: false } }
}

/** Classic takes over from a mode that cannot go on, which still says why. */
export function orClassic(before: Session, step: Step, listIds: string[], context: Context): Step {
  if (step.session !== before || step.effects.length === 0) return step
  const classic = start(before, CLASSIC, listIds, context)
  return { session: classic.session, effects: [...step.effects, ...classic.effects] }
}

/** Plays other lists. A match that follows them keeps its round if that has begun, and takes its next word from them. */
export function openLists(session: Session, listIds: string[], context: Context): Step {
  const definition = definitionOf(session.mode)
  if (!definition.followsLists || (definition.isMatch && isOver(session)))
    return start(session, CLASSIC, listIds, context)
  if (!definition.isMatch) {
    const started = start(session, choiceOf(session.mode), listIds, context)
    return orClassic(session, started, listIds, context)
  }
  const moved = { ...session, listIds }
  const dealing = dealContextFor(moved, context)
  if (isHalfPlayed(session.play)) return still(moved)
  return withDealt(
    moved,
    isOpen(session.play) && definition.redeal
      ? definition.redeal(moved, dealing)
      : definition.next(moved, dealing),
    context,
  )
}

/** Brings back a match that waits. */
export function resumeMatch(session: Session, id: string, context: Context): Step {
  const game = waitingMatches(session).find((other) => other.id === id)
  if (!game) return still(session)
  return withGame(
    setAside({ ...session, waiting: session.waiting.filter((other) => other !== game) }, context),
    game,
  )
}
