import { counter } from '../plural'

const count = counter('en')

/** The Print dialog and its worksheets. */
export const print = {
  title: 'Print',
  savePdf: 'Save as PDF…',
  sheet: 'Sheet',
  preview: 'Preview',
  paper: 'Paper',
  words: 'Words',
  wholeList: 'From the list',
  missedBy: (name: string) => `Missed by ${name}`,
  which: (words: number) => `There are ${count(words, 'word', 'words')}. Which ones?`,
  atRandom: 'At random',
  inOrder: 'In order',
  howMany: 'How many',
  first: 'From word',
  pickAgain: 'Pick others',
  shuffle: 'Shuffle',
  key: 'Answer key',
  nameLine: 'Name and date line',
  name: 'Name',
  date: 'Date',
  version: (number: number) => `Version ${number}`,
  reading: 'Reading the words…',
  noWords: 'There are no words to print. Open a list, or tick a section.',
  noneMissed: 'This player has no missed words here.',
  noClues:
    'This sheet needs clues, and these words have none. Add clues to the list, or choose another sheet.',
  noneFit: 'These words do not fit this puzzle. Choose other words, or another sheet.',
  leftOut: {
    'no-clue': (words: string) => `Left out for lack of a clue: ${words}`,
    'too-short': (words: string) => `Left out as too short: ${words}`,
    'too-long': (words: string) => `Left out as too long: ${words}`,
    'no-room': (words: string) => `Did not fit: ${words}`,
    repeated: (words: string) => `Left out as a repeat: ${words}`,
  },
  level: 'Words run',
  levels: { easy: 'Across and down', medium: 'Diagonally too', hard: 'Backwards too' },
  sent: 'Sent to the printer.',
  cannotSave:
    'The PDF could not be saved: the folder is read-only, the disk is full or the file is open in another program. Try another folder or name.',
  problems: {
    'no-printer':
      'No printer was found. Add one in your system’s settings, or save a PDF to print elsewhere.',
    failed: 'That could not be printed. Check that the printer is on and connected, or save a PDF.',
  },
  kinds: {
    lookCover: 'Look, cover, write, check',
    missing: 'Missing letters',
    matching: 'Match the word to its clue',
    wordSearch: 'Word search',
    crossword: 'Crossword',
    cards: 'Cards to cut out',
  },
  tasks: {
    lookCover: 'Look at the word and say it. Cover it, write it, and tick the box if it is right.',
    missing: 'Fill in the missing letters. Then write the whole word.',
    matching: 'Draw a line from each word to its clue.',
    wordSearch: 'Find these words in the grid, and ring them.',
    crossword: 'Solve the clues. Write one letter in each square.',
    cards: 'Cut along the dashed lines.',
  },
  look: 'Look',
  write: 'Cover and write',
  across: 'Across',
  down: 'Down',
}
