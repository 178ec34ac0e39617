import { counter } from '../plural'

const count = counter('en')

/** The settings. */
export const settings = {
  title: 'Settings',
  scene: 'Scene',
  scenes: { gallows: 'Gallows', snowman: 'Snowman', balloons: 'Balloons', hearts: 'Hearts' },
  sound: 'Sound',
  lives: 'Lives',
  listsOwn: 'As the list says',
  clue: 'Show the clue',
  clues: { always: 'Always', request: 'On request', never: 'Never' },
  setSize: 'Words in a set',
  noEnd: 'No end',
  timer: 'Timer',
  on: 'On',
  off: 'Off',
  seconds: (seconds: number) => count(seconds, 'second', 'seconds'),
  difficulty: 'Difficulty',
  difficulties: { all: 'All', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  difficultyNote: (words: number) =>
    `Difficulty applies to lists of ${words} words or more. Hard words draw more misses.`,
  noneThatHard: 'This list has no words of that difficulty, so all of it is played.',
  nextRound: 'Lives, timer and difficulty change from the next word.',
  letterCase: 'Letters on the keys',
  letterCases: { upper: 'Capitals', lower: 'Lower case' },
  keyOrder: 'Order of the keys',
  keyOrders: { alphabet: 'Alphabet', keyboard: 'Keyboard' },
  theme: 'Theme',
  themes: { system: 'System', light: 'Paper', dark: 'Slate' },
  zoom: 'Zoom',
  language: 'Language',
  systemLanguage: 'Same as the system',
}

/** The statistics, and their export. */
export const statistics = {
  title: 'Statistics',
  list: 'List',
  allLists: 'All lists',
  none: 'Finish a round, and it will show here.',
  rounds: 'Rounds',
  winRate: 'Win rate',
  bestStreak: 'Best streak',
  chart: 'Misses per round',
  won: 'Won',
  lost: 'Lost',
  mostMissed: 'Words missed most',
  timesLost: (times: number) => `lost ${count(times, 'time', 'times')}`,
  export: 'Export as CSV…',
  reset: 'Reset',
  resetQuestion: 'Reset all statistics and what you have mastered? Your lists stay, and you can undo this.',
  resetAll: 'Reset all',
  wasReset: 'The statistics were reset.',
  undoReset: 'Undo reset',
  setAside: (date: string, rounds: number) =>
    `Reset on ${date}: ${count(rounds, 'round', 'rounds')} set aside`,
  notReset:
    'Nothing was reset, because Hangman cannot save in its data folder. Check that the disk has room.',
  notRestored:
    'The reset could not be undone, because Hangman cannot save in its data folder. Nothing is lost: try again later from Statistics.',
  columns: {
    date: 'Date',
    list: 'List',
    word: 'Word',
    result: 'Result',
    misses: 'Misses',
    lives: 'Lives',
    typed: 'Typed',
  },
}
