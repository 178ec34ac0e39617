import { DEFAULT_LIST } from '../../lists/bundled'
import { choiceOf, listsFor, definitionOf, type Choice } from '../../modes/modes'
import type { Action } from './actions'
import { isHalfPlayed } from './play'
import { isPlaying, type Session } from './session'
import { listsNeeded } from './step'

function mayDeal(session: Session, action: Action): boolean {
  if (action.kind === 'launch') return !session.play
  if (action.kind === 'next') return !isPlaying(session)
  if (action.kind === 'settings-changed') return isPlaying(session) && !isHalfPlayed(session.play)
  return action.kind === 'command' || (action.kind === 'start' && !action.listIds)
}

/** The session on the default list, if an action would deal from the open lists and none of them is in reach. */
export function fallbackFor(
  session: Session,
  action: Action,
  isInReach: (listId: string) => boolean,
): Session | undefined {
  const { listIds } = session
  if (listIds.some(isInReach) || !mayDeal(session, action)) return undefined
  const needed = listsNeeded(session, action)
  const isStuck = listIds.every((id) => id !== DEFAULT_LIST && needed.includes(id))
  return isStuck ? { ...session, listIds: [DEFAULT_LIST] } : undefined
}

/** The mode in hand, where it has to be chosen again to go on when its lists are added to or read anew. */
export function choiceToKeep({ mode, listIds }: Session): Choice | undefined {
  const definition = definitionOf(mode)
  const isKept = !definition.isMatch && !definition.followsLists && definition.listsOf(listIds) === listIds
  return isKept ? ({ kind: mode.kind } as Choice) : undefined
}

/** What an action wants read: the lists that its mode brings with it, and those that the player chose. */
export function listsWanted(session: Session, action: Action): { fixed: string[]; chosen: string[] } {
  const own = listsFor(action.kind === 'start' ? action.choice : choiceOf(session.mode), [])
  // Enter in the middle of a round does nothing, so it must not hold up the keys after it.
  const needed = action.kind === 'next' && isPlaying(session) ? [] : listsNeeded(session, action)
  const isFixed = (id: string): boolean => action.kind !== 'open-lists' && own.includes(id)
  return { fixed: needed.filter(isFixed), chosen: needed.filter((id) => !isFixed(id)) }
}
