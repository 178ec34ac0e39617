/** Words used throughout, the help and the About box. */
export const app = {
  close: 'Close',
  cancel: 'Cancel',
  play: 'Play',
  dismiss: 'Dismiss',
  saved: 'Saved.',
  storage: {
    restored: 'Some saved data was damaged. It has been set aside, and the last good copy is in use.',
    'set-aside':
      'Some saved data was damaged and had no good copy. It has been set aside in the data folder.',
    newer:
      'Your saved data is from a newer Hangman, so it is left untouched. You can play, but progress is not saved until you update.',
    'cannot-write':
      'Progress cannot be saved: the disk is full or read-only. You can go on playing, and saving resumes when the disk allows.',
  },
  writeProblem: {
    'changed-on-disk':
      'Another program changed this list while you were editing. Save your version as a copy to keep both.',
    'cannot-write': 'That could not be saved: the disk is full or read-only. Free some space and try again.',
    'cannot-read': 'That list could not be read. Try to play it to see why.',
  },
  help: 'How to play',
  rules: [
    'Type a letter, or tap it on screen. A right letter appears wherever it belongs.',
    'A wrong letter or a wrong word costs a life. A repeat costs nothing.',
    'A hint shows a letter for a life, but never takes your last.',
    'To play your own words, open a file, drop one on the window or make a new list.',
  ],
  shortcuts: 'Shortcuts',
  keys: { control: 'Ctrl', shift: 'Shift', enter: 'Enter', escape: 'Esc' },
  escape: 'Close a dialog, or leave full screen',
  version: (version: string) => `Version ${version}`,
  about: 'Hangman for any word list, in any language. It works offline and sends nothing anywhere.',
  credits:
    'MIT licence. Typefaces: Andika and Didact Gothic. Dictionary: SCOWL. Picture names: Unicode CLDR. Other lists, clues and translations are model-written.',
}

/** The native menu. */
export const menu = {
  file: '&File',
  edit: '&Edit',
  game: '&Game',
  view: '&View',
  window: 'Window',
  help: '&Help',
  commands: {
    open: 'Open…',
    newList: 'New List…',
    library: 'Library',
    print: 'Print…',
    players: 'Players…',
    modes: 'Ways to Play…',
    guessWord: 'Guess the Word…',
    hint: 'Hint',
    showClue: 'Show the Clue',
    pause: 'Pause the Timer',
    giveUp: 'Give Up',
    undo: 'Undo (Classroom)',
    statistics: 'Statistics',
    report: 'Report',
    settings: 'Settings…',
    zoomIn: 'Zoom In',
    zoomOut: 'Zoom Out',
    zoomReset: 'Actual Size',
    help: 'How to Play',
    about: 'About Hangman',
  },
  roles: {
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select All',
    togglefullscreen: 'Full Screen',
    close: 'Close Window',
    quit: 'Quit Hangman',
    services: 'Services',
    hide: 'Hide Hangman',
    hideOthers: 'Hide Others',
    unhide: 'Show All',
    minimize: 'Minimise',
    zoom: 'Zoom',
    front: 'Bring All to Front',
  },
}
