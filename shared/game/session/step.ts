import { choiceOf, listsFor, definitionOf } from '../../modes/modes'
import { still, type Action, type Step } from './actions'
import type { Context } from './context'
import type { Effect } from './effects'
import { carryOn, openLists, orClassic, start, dealContextFor, takeUp } from './games'
import { move, tick } from './moves'
import { isPlaying, type Session } from './session'
import { UNCHANGED } from '../../modes/definition'

function next(session: Session, context: Context): Step {
  if (isPlaying(session)) return still(session)
  const dealt = definitionOf(session.mode).next(session, dealContextFor(session, context))
  return orClassic(session, carryOn(session, dealt, context), session.listIds, context)
}

const wake = (session: Session, context: Context): Step =>
  carryOn(
    session,
    definitionOf(session.mode).wake?.(session, dealContextFor(session, context)) ?? UNCHANGED,
    context,
  )

/** Deals the first round, or takes up the saved one with its timer waiting, and stores what a crash left unstored. */
function launch(saved: Session, context: Context): Step {
  const isWaiting = !saved.isPaused && typeof saved.play?.secondsLeft === 'number'
  const { session, effects } = saved.play
    ? wake(isWaiting ? { ...saved, isPaused: true } : saved, context)
    : next(saved, context)
  const records = saved.unrecorded.map((finished): Effect => ({ kind: 'record', finished }))
  const screen: Effect[] = definitionOf(saved.mode).isFullScreen ? [{ kind: 'full-screen', isOn: true }] : []
  return { session, effects: [...records, ...screen, ...effects] }
}

/** A round that has not begun starts again under new rules. Otherwise they wait for the next. */
function followSettings(session: Session, context: Context): Step {
  if (!isPlaying(session) || session.play?.round.moves.length) return still(session)
  return carryOn(
    session,
    definitionOf(session.mode).redeal?.(session, dealContextFor(session, context)) ?? UNCHANGED,
    context,
  )
}

function act(session: Session, action: Action, context: Context): Step {
  const definition = definitionOf(session.mode)
  switch (action.kind) {
    case 'launch':
      return launch(session, context)
    case 'wake':
      return wake(session, context)
    case 'input':
      return move(session, action.input, context)
    case 'tick':
      return tick(session, context)
    case 'next':
      return next(session, context)
    case 'undo':
      return carryOn(session, definition.undo?.(session) ?? UNCHANGED, context)
    case 'settings-changed':
      return followSettings(session, context)
    case 'pause':
      return still({ ...session, isPaused: action.isOn })
    case 'start':
      return start(session, action.choice, action.listIds ?? session.listIds, context)
    case 'open-lists':
      return openLists(session, action.listIds, context)
    case 'take-up':
      return takeUp(session, action.id, context)
    case 'command':
      if (action.mode !== session.mode.kind || !definition.command) return still(session)
      return carryOn(
        session,
        definition.command(session, action.command, dealContextFor(session, context)),
        context,
      )
    case 'recorded':
      return still({
        ...session,
        unrecorded: session.unrecorded.filter(({ record }) => record.id !== action.id),
      })
    case 'set-score':
      return still({ ...session, score: action.score })
  }
}

/** What an action makes of a session. Every change is saved first of all, except a second that merely passes. */
export function step(before: Session, action: Action, context: Context): Step {
  const { session, effects } = act(before, action, context)
  const isSaved = session !== before && (action.kind !== 'tick' || session.play?.round !== before.play?.round)
  const { isFullScreen } = definitionOf(session.mode)
  const screen: Effect[] =
    isFullScreen === definitionOf(before.mode).isFullScreen
      ? []
      : [{ kind: 'full-screen', isOn: isFullScreen }]
  return { session, effects: [...(isSaved ? [{ kind: 'save' } as const] : []), ...effects, ...screen] }
}

/** The lists that should be in the context before an action is stepped. */
export function listsNeeded(session: Session, action: Action): readonly string[] {
  const definition = definitionOf(session.mode)
  const own = listsFor(choiceOf(session.mode), session.listIds)
  switch (action.kind) {
    case 'input':
    case 'tick':
      return definition.movesNeedLists ? own : []
    case 'launch':
    case 'wake':
      return session.play && !definition.wake ? [] : own
    case 'next':
      return own.length > 0 ? [...new Set([...own, ...session.listIds])] : []
    case 'command':
    case 'settings-changed':
      return own
    case 'start':
      return listsFor(action.choice, action.listIds ?? session.listIds)
    case 'open-lists':
      return action.listIds
    default:
      return []
  }
}
