import { counter } from '../plural'

const count = counter('en')

/** What only a screen reader is told. */
export const screenReader = {
  heading: 'With a screen reader',
  game: 'Game',
  picture: 'a picture, named when the round is over',
  noClue: 'There is no clue.',
  clueOffered: (keys: string) => `Press ${keys} for a clue.`,
  noMisses: 'No misses.',
  misses: 'Misses:',
  goOn: 'Press Enter to go on.',
  secondsLeft: (seconds: number) => `${count(seconds, 'second', 'seconds')} left`,
}
