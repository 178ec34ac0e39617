import type { MenuItemConstructorOptions as Item } from 'electron'
import { SHORTCUTS, type Command, type HistoryStep } from '../../shared/ipc/commands'
import type { Messages } from '../../shared/locales/messages'
import type { System } from './system'

type Role = keyof Messages['menu']['roles']

const LINE: Item = { type: 'separator' }

/** The Edit items, which are also the context menu of a text field. */
export function editItems(
  { roles }: Messages['menu'],
  system: System,
  step: (step: HistoryStep) => void,
): Item[] {
  const item = (role: Role): Item => ({ role, label: roles[role] })
  // The native roles know only the browser's own history, and the editor keeps another.
  const history = (['undo', 'redo'] as const).map((name) => ({
    id: `edit-${name}`,
    label: roles[name],
    accelerator: name === 'undo' ? 'CmdOrCtrl+Z' : system.redoKeys,
    click: () => step(name),
  }))
  return [...history, LINE, item('cut'), item('copy'), item('paste'), item('selectAll')]
}

/** The menu bar, laid out as the platform's users expect. */
export function menuTemplate(
  words: Messages['menu'],
  system: System,
  run: (command: Command) => void,
  step: (step: HistoryStep) => void,
): Item[] {
  const role = (name: Role): Item => ({ role: name, label: words.roles[name] })
  const items = (...commands: Command[]): Item[] =>
    commands.map((id) => ({
      id,
      label: words.commands[id],
      accelerator: SHORTCUTS[id],
      click: () => run(id),
    }))
  const mac = (...only: Item[]): Item[] => (system.isMac ? only : [])
  const others = (...only: Item[]): Item[] => (system.isMac ? [] : only)
  const hiding = [role('services'), LINE, role('hide'), role('hideOthers'), role('unhide')]
  const leaving = [...mac(role('close')), ...others(...items('settings'), LINE, role('quit'))]
  const round = items('guessWord', 'hint', 'showClue', 'pause', 'undo', 'giveUp', 'review')
  const help = [...items('help'), ...others(LINE, ...items('about'))]
  return [
    ...mac({
      label: 'Hangman',
      submenu: [...items('about'), LINE, ...items('settings'), LINE, ...hiding, LINE, role('quit')],
    }),
    {
      label: words.file,
      submenu: [...items('open', 'newList', 'library'), LINE, ...items('print', 'backUp'), LINE, ...leaving],
    },
    { label: words.edit, submenu: editItems(words, system, step) },
    {
      label: words.game,
      submenu: [...items('players', 'modes', 'statistics', 'report', 'setWork'), LINE, ...round],
    },
    {
      label: words.view,
      submenu: [...items('zoomIn', 'zoomOut', 'zoomReset'), LINE, role('togglefullscreen')],
    },
    ...mac({
      role: 'window',
      label: words.window,
      submenu: [role('minimize'), role('zoom'), LINE, role('front')],
    }),
    { role: 'help', label: words.help, submenu: help },
  ]
}
