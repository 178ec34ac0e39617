import * as v from 'valibot'
import type { RequestName } from '../ipc/contract'
import type { Action } from '../game/session/actions'
import type { Session } from '../game/session/session'
import { ListIdSchema } from '../game/schemas'
import { choiceOf, CLASSIC, definitionOf, listsFor, type Choice } from '../modes/modes'

export const FEWEST_PIN_DIGITS = 4
export const MOST_PIN_DIGITS = 8

export const PinSchema = v.pipe(
  v.string(),
  v.regex(/^\d+$/),
  v.minLength(FEWEST_PIN_DIGITS),
  v.maxLength(MOST_PIN_DIGITS),
)

/** The lists that pupils may play. */
export const LockedListsSchema = v.pipe(v.array(ListIdSchema), v.nonEmpty())

/** The dialogs that open without the PIN. Any other asks for it. */
const PUPILS_DIALOGS: readonly string[] = [
  'library',
  'album',
  'modes',
  'setup',
  'teams',
  'players',
  'work',
  'taskFile',
  'statistics',
  'guessWord',
  'review',
  'help',
  'about',
  'pin',
]

/** The requests that bring in, show or change lists, or change what a teacher keeps. */
const TEACHERS_REQUESTS: readonly RequestName[] = [
  'chooseFiles',
  'addFolder',
  'forget',
  'settleLookAlike',
  'backUp',
  'exportTask',
  'addHandIns',
  'readTasks',
  'readTaskOverview',
  'saveTask',
  'deleteTask',
  'startTeaching',
  'applySettings',
  'readArchive',
  'addArchive',
  'revealOwnLists',
  'readPreview',
  'rememberChoices',
  'chooseSections',
  'rememberSides',
  'draftOf',
  'saveList',
  'renameList',
  'copyList',
  'exportList',
  'deleteList',
  'restoreList',
  'eraseList',
  'storeMedium',
  'saveMedia',
  'askForMicrophone',
  'exportStatistics',
  'resetStatistics',
  'undoReset',
  'erasePlayer',
  'openReport',
  'overrule',
  'print',
  'savePdf',
  'saveMixes',
  'setLock',
  'removeLock',
]

/** Whether a dialog wants the PIN while the app is locked. */
export const isTeachersDialog = (name: string): boolean => !PUPILS_DIALOGS.includes(name)

/** Whether a request wants the PIN while the app is locked. */
export const isTeachersRequest = (name: string): boolean => TEACHERS_REQUESTS.some((other) => other === name)

/** A way that deals from no list, as when one player types the secret, is off task too. */
function staysWithin(allowed: readonly string[], choice: Choice, listIds: readonly string[]) {
  const dealtFrom = listsFor(choice, listIds)
  const hasWords = dealtFrom.length > 0 || definitionOf(choice).isSetWork === true
  return hasWords && [...dealtFrom, ...listIds].every((id) => allowed.includes(id))
}

/** Whether an action leaves the locked lists, and any that the teacher has opened since. */
export function isTeachersAction(locked: readonly string[], session: Session, action: Action): boolean {
  const allowed = [...locked, ...session.listIds]
  if (action.kind === 'open-lists') return !staysWithin(allowed, CLASSIC, action.listIds)
  if (action.kind === 'start') return !staysWithin(allowed, action.choice, action.listIds ?? session.listIds)
  const game = action.kind === 'take-up' && session.waiting.find(({ id }) => id === action.id)
  return game ? !staysWithin(allowed, choiceOf(game.mode), game.listIds) : false
}

/** What brings a session onto the locked lists, if it is elsewhere. A game that it was playing waits. */
export function actionToLockedLists(
  locked: readonly string[],
  { mode, listIds }: Session,
): Action | undefined {
  if (staysWithin(locked, choiceOf(mode), listIds)) return undefined
  const kept = listIds.filter((id) => locked.includes(id))
  return { kind: 'start', choice: CLASSIC, listIds: kept.length > 0 ? kept : [...locked] }
}
