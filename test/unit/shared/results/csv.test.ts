import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, it } from 'vitest'
import { ENGLISH } from '../../../../shared/locales/english'
import { makeHistoryCsv } from '../../../../shared/results/csv'
import { answerAt } from './events'

const { statistics } = ENGLISH

function rowFor(word: string): string[] {
  const csv = makeHistoryCsv([answerAt(0, { word, listTitle: word })], statistics, 'en-GB')
  return Papa.parse<string[]>(csv, { delimiter: ',', newline: '\r\n' }).data[1] ?? []
}

it('has a byte-order mark, a header, local times and Windows line ends', () => {
  const csv = makeHistoryCsv([answerAt(+new Date(2027, 6, 4, 9, 5, 6), { word: 'été' })], statistics, 'en-US')
  expect(csv).toMatch(/^\ufeff([^,\r\n]+,){5}[^,\r\n]+\r\n/)
  expect(csv.split('\r\n').slice(1)).toEqual([`2027-07-04 09:05:06,Pets,été,${statistics.won},1,7`, ''])
})

it.each([
  ['en-US', ','],
  ['de-DE', ';'],
  ['fr_FR.UTF-8', ';'],
  ['de_DE@euro', ';'],
  ['C', ','],
  ['', ','],
])('in the region %j separates cells with %s', (region, delimiter) => {
  expect(makeHistoryCsv([answerAt(0)], statistics, region)).toContain(`${delimiter}cat${delimiter}`)
})

it.each(['=1+1', '+a', '-ing', '@home', ' =a', '\ta', '\ra', '＝a', '=a\nb'])(
  'does not let %j be a formula',
  (word) => {
    expect(rowFor(word).slice(1, 3)).toEqual([`'${word}`, `'${word}`])
  },
)

it('keeps any other text whole and in its cell', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'aé,;"\'\n =') }).map((text) => `a${text}`)
  fc.assert(
    fc.property(texts, (word) => {
      expect(rowFor(word).slice(1)).toEqual([word, word, statistics.won, '1', '7'])
    }),
  )
})
