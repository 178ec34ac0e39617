import { counter } from '../plural'

const count = counter('en')

/** The review of a round, and the statistics that go by par. A verdict is one of `choices` and one of `fortunes`. */
export const coach = {
  setting: 'Review and par',
  review: 'Review',
  reviewOf: (word: string) => `Review: ${word}`,
  working: 'Weighing the guesses…',
  failed: 'The guesses could not be weighed. Restart Hangman and try again.',
  choices: {
    sharp: 'You chose your letters very well',
    fair: 'You chose your letters fairly well',
    loose: 'You often passed over likelier letters',
  },
  fortunes: {
    lucky: ', and luck was on your side.',
    even: ', and luck played little part.',
    unlucky: ', and luck was against you.',
    clue: ', and the clue or luck helped you beat the odds.',
    evil: ', and Evil leaves nothing to luck.',
  },
  noLetters: 'You guessed no letter, so skill cannot be told from luck.',
  misses: 'Your misses',
  par: 'Par',
  aboutPar: 'The computer’s misses',
  skill: 'Skill',
  aboutSkill: 'Your chances beside the best letter’s',
  luck: 'Luck',
  aboutLuck: 'Hits above or below the odds',
  columns: {
    board: 'Board',
    fitted: 'Words that fitted',
    guess: 'Your guess',
    chance: 'Its chance',
    best: 'Best letter',
  },
  yours: 'Yours',
  gaveUp: 'Gave up',
  timeUp: 'Time ran out',
  against: {
    dictionary: {
      en: 'Judged against the English dictionary.',
      es: 'Judged against the Spanish dictionary.',
      fr: 'Judged against the French dictionary.',
      de: 'Judged against the German dictionary.',
    },
    list: (title: string) => `Judged against the words of “${title}”.`,
    shortList: (title: string) =>
      `Judged against the words of “${title}”, as this language has no dictionary here. The computer knows them by heart, so par is hard to match.`,
    evil: (title: string) =>
      `Judged against the words of “${title}”, among which Evil dodged. Par is the computer’s misses against Evil.`,
    frequency: 'Judged only roughly, by how common letters are, as this language has no dictionary here.',
  },
  notes: {
    unlisted: 'This word is not there, so the chances allow for other words too.',
    phrase: 'This phrase is not there, so its words are counted one by one and added up.',
    clue: 'The computer sees no clue.',
    hint: 'A hint counts as a miss.',
    lookAhead: 'The best letter is not always the likeliest: it is the one that wins most often in the end.',
  },
  trend: 'Misses against par',
  onAverage: (rounds: number, misses: string, par: string) =>
    `${count(rounds, 'round', 'rounds, on average')}: you ${misses}, par ${par}.`,
  habits: { early: 'Letters you try too early', late: 'Letters you try too late' },
  aboutHabits: {
    early: 'They missed while another was far likelier.',
    late: 'They were best, and you missed with another.',
  },
  noHabits: 'None stands out so far.',
  inRounds: (slips: number, rounds: number) => `${slips} of ${rounds} times`,
}
