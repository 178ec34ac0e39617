import type { Command } from '../../shared/ipc/commands'
import type { Action } from '../../shared/game/session/actions'
import { useArchives } from '../game/archives'
import { openReview } from '../results/coach/open'
import { startNewList } from '../lists/editor/load'
import { viewOfMode } from '../modes/views'
import { useLettersRound } from '../play/letters-round'
import { useRepeats } from '../play/screen-reader/repeats'
import { useListOpener } from '../game/list-opener'
import { useSession } from '../game/store'
import { useTeaching } from '../game/teaching'
import { useDialogs, type ClassPart, type PlainDialog } from '../ui/shell/dialogs'
import { useLock } from '../ui/shell/lock'
import { useSettings } from '../ui/shell/settings'

const show = (name: PlainDialog): void => useDialogs().show(name)

const showClass = (part: ClassPart): void => useDialogs().show({ name: 'class', props: { part } })

function showReport(): void {
  if (!useTeaching().isAlone) return showClass('results')
  useLock().asTeacher(() => useDialogs().show({ name: 'statistics', props: { startsOnWords: true } }))
}

const inRound = (action: () => void) => (): void => void (useDialogs().holdsPlay || action())

const dispatch = (action: Action): void => void useSession().dispatch(action)

const COMMANDS: Record<Command, () => void> = {
  open: () => void useListOpener().chooseFiles(),
  newList: () => void startNewList(),
  library: () => show('library'),
  print: () => show('print'),
  backUp: () => void useArchives().backUp(),
  players: () => (useTeaching().isTeaching && !useLock().isLocked ? showClass('pupils') : show('players')),
  modes: () => show('modes'),
  statistics: () => show('statistics'),
  report: showReport,
  setWork: () => useDialogs().show({ name: 'setWork', props: {} }),
  settings: () => show('settings'),
  help: () => useDialogs().open({ name: 'help' }),
  about: () => useDialogs().open({ name: 'about' }),
  guessWord: inRound(() => useSession().isPlaying && useLettersRound().round && show('guessWord')),
  hint: inRound(() => dispatch({ kind: 'input', input: { kind: 'hint' } })),
  showClue: inRound(() => dispatch({ kind: 'input', input: { kind: 'show-clue' } })),
  pause: inRound(() => dispatch({ kind: 'pause', isOn: !useSession().value.isPaused })),
  giveUp: inRound(() => dispatch({ kind: 'input', input: { kind: 'give-up' } })),
  undo: inRound(() => dispatch({ kind: 'undo' })),
  review: inRound(() => openReview(viewOfMode(useSession().value.mode).dodgesGuesses)),
  readWord: inRound(() => useRepeats().ask('readWord')),
  readClue: inRound(() => useRepeats().ask('readClue')),
  readMisses: inRound(() => useRepeats().ask('readMisses')),
  readLives: inRound(() => useRepeats().ask('readLives')),
  zoomIn: () => useSettings().stepZoom(1),
  zoomOut: () => useSettings().stepZoom(-1),
  zoomReset: () => useSettings().change({ zoom: 1 }),
}

/** Does what a menu item, its shortcut or its button stands for. */
export const run = (command: Command): void => COMMANDS[command]()
