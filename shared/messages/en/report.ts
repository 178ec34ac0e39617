import { counter } from '../plural'

const count = counter('en')

/** The report of who knows which word. */
export const report = {
  title: 'Report',
  none: 'When a player has finished a round, this shows who knows which word.',
  reading: 'Reading the rounds…',
  section: 'Section',
  allSections: 'All sections',
  noSection: 'Other words',
  className: 'Class',
  everyone: 'Everyone',
  dates: 'Dates',
  first: 'From',
  last: 'To',
  player: 'Player',
  grid: 'Players by words',
  noRounds: 'No rounds were played with these choices.',
  mostMissed: 'Missed most',
  noneMissed: 'Nobody is missing a word.',
  makeList: 'Make a practice list',
  play: 'Play it',
  back: 'Back to the grid',
  more: 'Show earlier rounds',
  periods: {
    always: 'Any time',
    today: 'Today',
    week: 'Last 7 days',
    month: 'Last 30 days',
    between: 'Choose the days',
  },
  standings: {
    known: 'Known',
    shaky: 'Shaky',
    missed: 'Missed',
    notMet: 'Not met',
  },
  meanings: {
    known: 'Won with ease, or twice in a row',
    shaky: 'Won narrowly, or only once since a loss',
    missed: 'Lost the last time',
    notMet: 'Not played yet',
  },
  caveats: {
    outOfReach: 'This list is out of reach, so only the words that were played are shown.',
    onlyMet: 'This list is long, so only the words that were played are shown.',
    tooMany:
      'There are too many words to show. These give the most trouble; choose a list, a section or fewer days for the rest.',
  },
  missedBy: (players: number) => `missed by ${count(players, 'player', 'players')}`,
  knows: (known: number, words: number) => `knows ${known} of ${count(words, 'word', 'words')}`,
  practiceTitle: (list: string) => `${list} – practice`,
  made: (title: string) => `“${title}” is now in your lists.`,
  historyOf: (name: string) => `History of ${name}`,
}
