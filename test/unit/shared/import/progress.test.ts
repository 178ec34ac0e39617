import { strToU8 } from 'fflate'
import { expect, it } from 'vitest'
import { parseWordFile } from '../../../../shared/import/parse'

const WORDS = Array.from(
  { length: 60_000 },
  (_, at) => `w${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(+digit))}`,
)

it.each([
  ['words.txt', WORDS.join('\n')],
  ['words.csv', WORDS.map((word) => `${word},a made-up word`).join('\n')],
  ['words.json', JSON.stringify(WORDS, null, 1)],
  ['minified.json', JSON.stringify(WORDS)],
])('the progress of reading %s rises in steps, and ends at 1', async (name, text) => {
  const fractions: number[] = []
  await parseWordFile(strToU8(text), { name, onProgress: (fraction) => fractions.push(fraction) })
  expect(fractions.length).toBeGreaterThan(2)
  expect(fractions[0]).toBeGreaterThan(0)
  expect(fractions).toEqual([...new Set(fractions)].sort((one, other) => one - other))
  expect(fractions.at(-1)).toBe(1)
})
