import { choiceOf, listsFor, definitionOf } from '../../modes/modes'
import { still, type Action, type Step } from './actions'
import type { Context } from './context'
import type { Effect } from './effects'
import { withDealt, openLists, orClassic, start, dealContextFor, resumeMatch } from './games'
import { move, overrule, tick } from './moves'
import { isNewDay, isPlaying, isTest, withoutName, type Session } from './session'
import { listedEntryOf } from './play'
import { findEntry } from '../../lists/packed-list'
import { UNCHANGED } from '../../modes/definition'
import { askedInSilence } from '../../modes/spelling/asking'
import type { Input } from '../rounds/round-kind'

function next(session: Session, context: Context): Step {
  if (isPlaying(session)) return still(session)
  const dealt = definitionOf(session.mode).next(session, dealContextFor(session, context))
  return orClassic(session, withDealt(session, dealt, context), session.listIds, context)
}

const wake = (session: Session, context: Context): Step =>
  withDealt(
    session,
    definitionOf(session.mode).wake?.(session, dealContextFor(session, context)) ?? UNCHANGED,
    context,
  )

/** Deals the first round, or takes up the saved one with its timer waiting. An ending is in the log already. */
function launch(stored: Session, ending: Input | undefined, context: Context): Step {
  const saved = ending ? move(stored, ending, context).session : stored
  const isWaiting = !saved.isPaused && typeof saved.play?.secondsLeft === 'number'
  const { session, effects } = saved.play
    ? wake(isWaiting ? { ...saved, isPaused: true } : saved, context)
    : next(saved, context)
  const screen: Effect[] = definitionOf(saved.mode).isFullScreen ? [{ kind: 'full-screen', isOn: true }] : []
  return { session, effects: [...screen, ...effects] }
}

/** A round that has not begun starts again under new rules. Otherwise they wait for the next. */
function followSettings(session: Session, context: Context): Step {
  if (!isPlaying(session) || session.play?.round.moves.length) return still(session)
  return withDealt(
    session,
    definitionOf(session.mode).redeal?.(session, dealContextFor(session, context)) ?? UNCHANGED,
    context,
  )
}

function followVoice(session: Session, context: Context): Step {
  if (!session.play || !isPlaying(session)) return still(session)
  const play = askedInSilence(session.play, dealContextFor(session, context), isTest(session))
  return still(play ? { ...session, play } : session)
}

/** A picture or a recording that has just been given to the word in hand is there at once. */
function withListedMedia(session: Session, { decks }: Context): Session {
  const { play } = session
  const list = play?.list && decks.get(play.list.id)?.list
  if (!play || !list || !('secret' in play.round) || definitionOf(session.mode).movesNeedLists) return session
  const before = listedEntryOf(play)
  const entry =
    before && (list.media ?? before.picture ?? before.sound) ? findEntry(list, before.word) : undefined
  if (!entry || (entry.picture === before?.picture && entry.sound === before?.sound)) return session
  const { picture, sound } = entry
  const reversed = play.reversed && { ...play.reversed, entry: { ...play.reversed.entry, picture, sound } }
  const round = { ...play.round, picture, sound: reversed ? undefined : sound }
  return { ...session, play: { ...play, round, reversed } }
}

function act(session: Session, action: Action, context: Context): Step {
  const definition = definitionOf(session.mode)
  switch (action.kind) {
    case 'launch':
      return launch(session, action.ending, context)
    case 'wake':
      return wake(session, context)
    case 'start-day':
      return still(session)
    case 'input':
      return move(session, action.input, context)
    case 'tick':
      return tick(session, context)
    case 'next':
      return next(session, context)
    case 'undo':
      return withDealt(session, definition.undo?.(session) ?? UNCHANGED, context)
    case 'settings-changed':
      return followSettings(session, context)
    case 'pause':
      return still({ ...session, isPaused: action.isOn })
    case 'start':
      return start(session, action.choice, action.listIds ?? session.listIds, context)
    case 'open-lists':
      return openLists(session, action.listIds, context)
    case 'take-up':
      return resumeMatch(session, action.id, context)
    case 'command':
      if (action.mode !== session.mode.kind || !definition.command) return still(session)
      return withDealt(
        session,
        definition.command(session, action.command, dealContextFor(session, context)),
        context,
      )
    case 'voice-changed':
      return followVoice(session, context)
    case 'was-right':
      return overrule(session, context)
    case 'lists-changed':
      return withDealt(
        withListedMedia(session, context),
        definition.followLists?.(session, dealContextFor(session, context)) ?? UNCHANGED,
        context,
      )
    case 'forget-name':
      return still(withoutName(session, action.name))
  }
}

/** Notes the day on which the player sets about something. The first day of all counts as started. */
function withDayStarted(before: Session, after: Session, { kind }: Action, today: string): Session {
  const isChoice = kind === 'start-day' || kind === 'start' || kind === 'open-lists'
  const isStarted = before.startedOn
    ? isChoice || (kind === 'input' && isNewDay(before, today))
    : after !== before
  return isStarted && after.startedOn !== today ? { ...after, startedOn: today } : after
}

/** What an action makes of a session. The log is written first, and then every change but a second that merely passes. */
export function step(before: Session, action: Action, context: Context): Step {
  const { session: after, effects } = act(before, action, context)
  const session = withDayStarted(before, after, action, context.today)
  const isSaved = session !== before && (action.kind !== 'tick' || session.play?.round !== before.play?.round)
  const { isFullScreen } = definitionOf(session.mode)
  const screen: Effect[] =
    isFullScreen === definitionOf(before.mode).isFullScreen
      ? []
      : [{ kind: 'full-screen', isOn: isFullScreen }]
  const logged = effects.filter(({ kind }) => kind === 'log')
  const rest = effects.filter(({ kind }) => kind !== 'log')
  return {
    session,
    effects: [...logged, ...(isSaved ? [{ kind: 'save' } as const] : []), ...rest, ...screen],
  }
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
      if (action.kind === 'launch' && action.ending && definition.movesNeedLists) return own
      return session.play && !definition.wake ? [] : own
    case 'next':
      return own.length > 0 ? [...new Set([...own, ...session.listIds])] : []
    case 'command':
    case 'voice-changed':
    case 'settings-changed':
      return own
    case 'lists-changed':
      return definition.followLists ? own : []
    case 'start':
      return listsFor(action.choice, action.listIds ?? session.listIds)
    case 'open-lists':
      return action.listIds
    default:
      return []
  }
}
