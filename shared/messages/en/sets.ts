import { counter } from '../plural'

const count = counter('en')

/** The path through a set of words, and its end. */
export const sets = {
  path: (done: number, size: number) => `${done} of ${count(size, 'word', 'words')} played`,
  seeStars: 'See your stars',
  stars: (stars: number) => `${stars} of 3 stars`,
  praise: { 1: 'You made it to the end!', 2: 'Well done!', 3: 'Wonderful!' },
  guessed: (won: number, size: number) => `You found ${won} of ${count(size, 'word', 'words')}.`,
  words: 'The words of this set',
  won: 'found',
  missed: 'missed',
  another: 'Another set',
}

/** Which way round a list is played. */
export const direction = {
  open: 'Direction',
  names: { usual: 'Clue to word', reversed: 'Word to clue', mixed: 'Mixed' },
  about: {
    usual: 'You see the clue, and guess the word.',
    reversed: 'You see the word, and guess its clue.',
    mixed: 'Sometimes you guess the word, and sometimes its clue.',
  },
  clueLanguage: 'Language of the clues',
  staysUsual: 'A word with a picture, a long clue or no clue stays the usual way round.',
  cannot:
    'This list plays only one way round. To be guessed, a clue must be a few words, such as a translation.',
}
