import type { FileProblem, ForeignKind } from '../../import/word-list'
import { counter } from '../plural'

const count = counter('en')

const foreign: Record<ForeignKind, string> = {
  'apple-iwork':
    'is a Pages, Numbers or Keynote document. Choose File > Export To and pick Word, Excel or PDF.',
  slides:
    'is a presentation in a format that cannot be read. Choose Save As and pick PowerPoint (.pptx) or PDF.',
  document:
    'is a document in a format that cannot be read. Open it in its own program and save it as .docx, .xlsx or PDF, or copy its words into a new list.',
  shortcut:
    'is only a link to a document on the web. Open that in a browser, and download it as .docx, .xlsx or PDF.',
  encrypted: 'is locked with a password. Save a copy without the password, and open that.',
  'scanned-pdf':
    'is a scan: its pages are pictures, with no text in them. Open the document that it was made from, or type its words into a new list.',
  'locked-pdf':
    'is a PDF that is locked with a password. Open it with the password, print it to a new PDF, and open that.',
  'garbled-pdf':
    'is a PDF whose fonts do not say which letters they show. Open the document that it was made from, or copy or type its words into a new list.',
  picture: 'is a picture, not a text file. Type its words into a plain text file (.txt), one on each line.',
  archive: 'is an archive such as a zip file. Unpack it, and open the word file inside.',
  binary: 'is not a text file. Save your words as plain text (.txt), CSV, .xlsx or .docx.',
}

function cause(problem: FileProblem): string {
  switch (problem.code) {
    case 'not-found':
      return 'was not found. Check its name, and that the drive it is on is plugged in.'
    case 'no-permission':
      return 'cannot be read: you do not have permission. Copy it to one of your own folders.'
    case 'not-a-file':
      return 'is not a file. Choose a word file, such as a .txt file.'
    case 'out-of-reach':
      return 'is out of reach. Check that its drive, network or cloud folder is connected, and try again.'
    case 'unreadable':
      return 'cannot be read. Close any program that is using it, and try again.'
    case 'empty-file':
      return 'is empty. Put one word or phrase on each line, and save it again.'
    case 'no-words':
      return 'has no words to guess. Put one word or phrase on each line, and save it again.'
    case 'too-large':
      return 'is larger than the limit of 64 MiB (unpacked, if it is compressed). Save it without pictures and sounds, or split it into smaller files.'
    case 'long-program':
      return 'is a program of more than 8 MiB. Save its list as JSON or plain text (.txt), and open that.'
    case 'damaged':
      return 'is damaged or incomplete. Download it again, or save it again from the program that made it.'
    case 'broken-xml':
      return `has broken XML on line ${problem.line}. Correct that line, or export the file again.`
    case 'broken-csv':
      return `has broken CSV on line ${problem.line}: a quotation mark is stray or never closed. Correct that line.`
    case 'broken-data':
      return `has a mistake on line ${problem.line}, such as a missing comma, bracket or quotation mark. Correct that line.`
    case 'huge-line':
      return `has one huge line (line ${problem.line}) with nothing that parts its words. Put one word or phrase on each line, and save it again.`
    case 'foreign':
      return foreign[problem.kind]
  }
}

/** Reading a word file. */
export const files = {
  problem: (problem: FileProblem, name: string) => `“${name}” ${cause(problem)}`,
  words: (words: number) => count(words, 'word', 'words'),
  line: (line: number) => `Line ${line}`,
  more: (rest: number) => `and ${rest.toLocaleString('en')} more`,
  reading: 'Reading the word file…',
  dropHere: 'Drop a word file to play it',
  notDropped: 'That is not a file on this computer. Save it first, then drop it here.',
  reloaded: (title: string) => `“${title}” changed on disk. The next round uses the new words.`,
  language: 'Language',
  accents: 'Accents',
  accentRules: { relaxed: 'Relaxed: e finds é', strict: 'Strict: e is not é' },
  wordFiles: 'Word files',
  allFiles: 'All files',
  chooseFiles: 'Open word files',
  chooseFolder: 'Add a folder of word files',
  saveAs: 'Save as',
  listGone: 'The word list is no longer there. Choose another from the library.',
  fallback: (title: string) => `Playing “${title}” instead.`,
}
