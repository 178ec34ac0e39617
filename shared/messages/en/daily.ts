import { counter } from '../plural'

const count = counter('en')

/** The daily word's streak, calendar and par. */
export const daily = {
  calendar: 'Calendar',
  language: 'Language of the word',
  played: 'Played',
  won: 'Won',
  streak: 'Day streak',
  bestStreak: 'Best streak',
  inARow: (days: number) => `${count(days, 'day', 'days')} in a row`,
  par: (par: number) => `Par ${par}`,
  againstPar: (over: number): string =>
    over === 0 ? 'Right on par' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} par`,
  aboutPar: 'Par is the computer’s misses on the same word. A hint counts as a miss.',
  nextIn: (time: string) => `Next word in ${time}`,
  isReady: 'Today’s word is waiting.',
  playToday: 'Play today’s word',
  playPast: 'Play this day',
  goOn: 'Finish this word',
  finishFirst: (date: string) => `Finish ${date} first`,
  notForStreak: 'Past days do not count for the streak.',
  earlier: 'Previous month',
  later: 'Next month',
  spread: 'Misses in each word',
  lost: 'Lost',
  wonWith: (misses: number) => `Won with ${count(misses, 'miss', 'misses')}`,
  playedLater: 'Played later',
  parOrBetter: 'Par or better',
  notPlayed: 'Not played',
  begun: 'Begun',
  noResult: 'No result',
}
