import type { Command } from '../../shared/ipc/commands'
import { useMoves } from '../game/moves'
import { useGame } from '../game/store'
import { useTimer } from '../game/timer'
import { useOpening } from '../library/opening'
import { useClassroom } from '../modes/classroom'
import { useSettings } from '../settings/store'
import { useDialogs, type PlainDialog } from './dialogs'

/** Shows one dialog in place of any other. None takes the editor's place. */
function show(name: PlainDialog): void {
  const dialogs = useDialogs()
  dialogs.closeAll()
  if (!dialogs.isEditing) dialogs.open({ name })
}

/** The editor's code is fetched when it is first wanted, which keeps it out of the launch. */
export const loadEditor = async () => (await import('../editor/store')).useEditor()

const inRound = (action: () => void) => (): void => void (useDialogs().holdsPlay || action())

const COMMANDS: Record<Command, () => void> = {
  open: () => void useOpening().chooseFiles(),
  newList: () => void loadEditor().then((editor) => useDialogs().isEditing || editor.open()),
  library: () => show('library'),
  modes: () => show('modes'),
  statistics: () => show('statistics'),
  settings: () => show('settings'),
  help: () => useDialogs().open({ name: 'help' }),
  about: () => useDialogs().open({ name: 'about' }),
  guessWord: inRound(() => useGame().isPlaying && show('guessWord')),
  hint: inRound(() => useMoves().hint()),
  showClue: inRound(() => useMoves().showClue()),
  pause: inRound(() => useTimer().toggle()),
  giveUp: inRound(() => useMoves().stop('give-up')),
  undo: inRound(() => useClassroom().undo()),
  zoomIn: () => useSettings().stepZoom(1),
  zoomOut: () => useSettings().stepZoom(-1),
  zoomReset: () => useSettings().change({ zoom: 1 }),
}

/** Does what a menu item, its shortcut or its button stands for. */
export const run = (command: Command): void => COMMANDS[command]()
