import type { Mode } from '../../state/game'
import { counter } from '../plural'

const count = counter('en')

/** The ways to play. */
export const modes = {
  title: 'Ways to play',
  names: {
    solo: 'Classic',
    practice: 'Practice',
    review: 'Missed words',
    duel: 'Two players',
    classroom: 'Classroom',
    evil: 'Evil',
    daily: 'Daily word',
  } satisfies Record<Mode['kind'], string>,
  about: {
    solo: 'One word after another from your list.',
    practice: 'Words you miss come back until you know them.',
    duel: 'One types a secret, the other guesses. Then swap.',
    classroom: 'Teams take turns on the big screen.',
    evil: 'The game changes its word to dodge your guesses.',
    daily: 'The same English word for everyone, once a day.',
  },
  start: 'Start',
  back: 'Back',
  leave: 'Back to the list',
  matchEnded: 'The match has ended.',
  endsMatch: 'Choosing a way to play ends the match in progress.',
  player: (player: number) => `Player ${player}`,
  setSecret: (setter: string, guesser: string) => `${setter}, choose a secret for ${guesser}`,
  lookAway: (guesser: string) => `No peeking, ${guesser}!`,
  secret: 'Secret word or phrase',
  showSecret: 'Show what I type',
  optionalClue: 'Clue (optional)',
  secretProblem: {
    'no-letters': 'A secret needs at least one letter to guess.',
    'too-long': 'A secret can have at most 200 characters.',
  },
  swap: 'Swap places',
  pointTo: (player: string) => `A point to ${player}.`,
  scoreboard: 'Scores',
  team: (team: number) => `Team ${team}`,
  addTeam: 'Add a team',
  removeTeam: (team: string) => `Remove ${team}`,
  wordsInMatch: 'Words in the match',
  scoring: (bonus: number) => `A point for each letter uncovered, and ${bonus} more for finishing the word.`,
  wordOf: (word: number, words: number) => `Word ${word} of ${words}`,
  turn: (team: string) => `${team} to guess`,
  points: (points: number) => count(points, 'point', 'points'),
  undo: 'Undo',
  skip: 'Skip word',
  endMatch: 'End match',
  fullScreen: 'Full screen',
  seeResult: 'See the result',
  winner: (team: string) => `${team} wins!`,
  tie: (teams: string) => `A tie: ${teams}!`,
  playAgain: 'Play again',
  evilTooSmall:
    'This list is too small for Evil, which needs many words of the same length to dodge between.',
  useDictionary: 'Use the English dictionary',
  evilExplained: (words: number, left: number) =>
    `There was no fixed word. The game began with ${count(words, 'word', 'words')}, kept the largest family that fitted each guess, and ended with ${left.toLocaleString('en')}.`,
  evilSteps: 'Words left after each guess',
  copyResult: 'Copy result',
  copied: 'Copied. It does not give the word away.',
  comeBack: 'There is a new word tomorrow.',
}
