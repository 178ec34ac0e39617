import { counter } from '../plural'

const count = counter('en')

/** The printed class report and the certificate. */
export const progressSheets = {
  report: 'Class report',
  missedBy: 'Players who miss it',
  upTo: (date: string) => `Up to ${date}`,
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  tooLong: (pages: number) =>
    `This report would take ${pages} pages. Choose one list, a section, a class or fewer days.`,
  certificate: 'Certificate',
  awardedTo: 'Awarded to',
  forMastering: (words: number) =>
    words === 1 ? 'for mastering the word of' : `for mastering all ${words.toLocaleString('en')} words of`,
  signed: 'Signed',
  notYet: (name: string, mastered: number, words: number) =>
    `This list is not mastered yet. ${name} has mastered ${mastered} of ${count(words, 'word', 'words')}. A word is mastered when it is won, or after a miss, when it is won on two different days.`,
}
