/** What the menu can ask of the page, with each shortcut. Plain letters are guesses, so none is used here. */
export const SHORTCUTS = {
  open: 'CmdOrCtrl+O',
  newList: 'CmdOrCtrl+N',
  library: 'CmdOrCtrl+L',
  print: 'CmdOrCtrl+P',
  backUp: undefined,
  players: 'CmdOrCtrl+Shift+P',
  modes: 'CmdOrCtrl+Shift+M',
  guessWord: 'CmdOrCtrl+Enter',
  hint: 'CmdOrCtrl+I',
  showClue: 'CmdOrCtrl+K',
  pause: 'CmdOrCtrl+B',
  giveUp: 'CmdOrCtrl+G',
  undo: 'CmdOrCtrl+U',
  review: 'CmdOrCtrl+R',
  statistics: 'CmdOrCtrl+T',
  report: undefined,
  setWork: undefined,
  settings: 'CmdOrCtrl+,',
  zoomIn: 'CmdOrCtrl+=',
  zoomOut: 'CmdOrCtrl+-',
  zoomReset: 'CmdOrCtrl+0',
  readWord: 'CmdOrCtrl+1',
  readClue: 'CmdOrCtrl+2',
  readMisses: 'CmdOrCtrl+3',
  readLives: 'CmdOrCtrl+4',
  help: 'F1',
  about: undefined,
} as const

export type Command = keyof typeof SHORTCUTS

/** The commands that have a screen reader repeat a part of the round. They are keys of the page, and in no menu. */
export const REPEATS = ['readWord', 'readClue', 'readMisses', 'readLives'] as const satisfies Command[]

export type Repeat = (typeof REPEATS)[number]

/** What the Edit menu can ask of the text field that has the caret. */
export type HistoryStep = 'undo' | 'redo'
