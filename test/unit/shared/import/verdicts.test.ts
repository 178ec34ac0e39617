import fc from 'fast-check'
import { expect, it } from 'vitest'
import { cleanWord } from '../../../../shared/import/entry'
import { parseWordFile } from '../../../../shared/import/parse'
import type { Line } from '../../../../shared/import/verdict'
import type { Correction } from '../../../../shared/import/word-list'
import { docx, paragraph, readText, shown, wordTable, xlsx } from './reading'

/** `PROPERTY_SCALE=100` searches a hundred times as far. */
const RUNS = { numRuns: 120 * Number(process.env.PROPERTY_SCALE ?? 1) }

const WORDS = [
  'cat',
  'Dog',
  'river',
  'le vélo / la bicyclette',
  'bark (verb)',
  'coral reef',
  '猫',
  'Word',
  '',
]
const CLUES = ['it purrs', 'Meaning', 'A long stream of water.', 'n.', '12', '']
// prettier-ignore
const FURNITURE = [
  'Week 1', 'Animals:', 'Name: ______', 'Learn these words by Friday.', '# a remark', '# section: Pets',
  '# lives: 3', '# format: hangman', '2024', '-----', 'red, green, blue, pink', ': a meaning', '', ' ',
]

const pair = fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...CLUES))
const anyRow = fc.oneof(
  pair,
  pair,
  fc.tuple(fc.constantFrom(...WORDS)),
  fc.tuple(fc.constantFrom(...FURNITURE)),
  fc.tuple(pair, pair).map((pairs) => pairs.flat()),
)
const anyRows = fc.array(anyRow, { minLength: 1, maxLength: 12, size: 'max' })

const typed = (separator: string, marker: string) => (rows: string[][]) =>
  Buffer.from(rows.map((cells) => (cells[0]?.trim() ? marker : '') + joined(cells, separator)).join('\n'))
const isFilled = (cells: string[]): boolean => /\S/.test(cells.join(''))
const joined = (cells: string[], separator: string): string => (isFilled(cells) ? cells.join(separator) : '')

/** Each way to save rows, such that a row is a line. */
const SAVES: Record<string, (rows: string[][]) => Uint8Array> = {
  'bars.txt': typed(' | ', ''),
  'tabs.txt': typed('\t', ''),
  'colons.txt': typed(': ', ''),
  'bullets.txt': typed(' - ', '• '),
  'rows.csv': typed(';', ''),
  'rows.xlsx': (rows) => xlsx({ Sheet1: rows }),
  'lines.docx': (rows) => docx(rows.map((cells) => paragraph(joined(cells, '\t'))).join('')),
  'table.docx': (rows) => docx(wordTable(rows)),
}
const anyName = fc.constantFrom(...Object.keys(SAVES))

async function reading(rows: string[][], name: string, corrections: Correction[] = []) {
  const lines: Line[] = []
  const choices = { corrections, language: 'en' }
  const bytes = SAVES[name]?.(rows) ?? new Uint8Array()
  const read = await parseWordFile(bytes, { name, choices, onLine: (line) => lines.push(line) })
  return { lines, words: keysOf(read.ok ? read.value.entries : []) }
}

const keysOf = (entries: { word: string }[]) => new Set(entries.map(({ word }) => word.toLowerCase()))

/** The words that some lines put in the list, or would if no other line had. */
const heldBy = (lines: Line[]) =>
  keysOf(
    lines
      .filter(({ role, reason }) => role === 'word' || reason === 'another-meaning' || reason === 'duplicate')
      .flatMap(({ words }) => words.filter(({ word }) => cleanWord(word).ok)),
  )

/** A document, and one of its lines with the others apart. */
async function withLine(rows: string[][], name: string, pick: number) {
  const { lines, words } = await reading(rows, name)
  const line = lines[pick % lines.length]
  fc.pre(line !== undefined)
  const [same, others] = [true, false].map((is) => lines.filter(({ text }) => (text === line.text) === is))
  return { text: line.text, words, same: same ?? [], others: others ?? [] }
}

it('gives every line that holds something exactly one verdict, and plays what the lines say', async () => {
  const property = fc.asyncProperty(anyRows, anyName, async (rows, name) => {
    const { lines, words } = await reading(rows, name)
    const filled = rows.flatMap((cells, at) => (isFilled(cells) ? [at + 1] : []))
    expect(lines).toHaveLength(filled.length)
    if (!name.endsWith('.docx')) expect(lines.map(({ line }) => line)).toEqual(filled)
    expect(keysOf(lines.flatMap((line) => line.words.filter(({ isPlayed }) => isPlayed)))).toEqual(words)
  })
  await fc.assert(property, RUNS)
})

it('takes out just the words of a line that is unticked', async () => {
  const property = fc.asyncProperty(anyRows, anyName, fc.nat(), async (rows, name, pick) => {
    const { text, words, others } = await withLine(rows, name, pick)
    const left = [...heldBy(others)].filter((word) => words.has(word))
    expect((await reading(rows, name, [{ text, play: false }])).words).toEqual(new Set(left))
  })
  await fc.assert(property, RUNS)
})

it('brings in just the words that a ticked line showed', async () => {
  const property = fc.asyncProperty(anyRows, anyName, fc.nat(), async (rows, name, pick) => {
    const { text, words, same } = await withLine(rows, name, pick)
    const offered = same.flatMap((line) => line.words.filter(({ word }) => cleanWord(word).ok))
    const after = await reading(rows, name, [{ text, play: true }])
    expect(after.words).toEqual(new Set([...words, ...keysOf(offered)]))
  })
  await fc.assert(property, RUNS)
})

it('keeps corrections through edits elsewhere in the file', async () => {
  const kept = [
    ['otter', 'it swims'],
    ['badgre', 'it digs'],
  ]
  const property = fc.asyncProperty(anyRows, anyRows, anyName, async (above, below, name) => {
    const [otter, badger] = (await reading(kept, name)).lines
    const corrections = [
      { text: otter?.text ?? '', play: false },
      { text: badger?.text ?? '', play: true, word: 'badger' },
    ]
    const { words } = await reading([['fox', 'it is sly'], ...above, ...kept, ...below], name, corrections)
    expect([...words].filter((word) => /otter|badg/.test(word))).toEqual(['badger'])
  })
  await fc.assert(property, RUNS)
})

it('keeps the rest of a clue when one of its lines is unticked', async () => {
  const text = 'cat\n: it purrs\n: a whip\n: a jazz fan\ndog\n: it barks\n'
  const list = await readText(text, 'a.txt', { corrections: [{ text: ': a whip', play: false }] })
  expect(shown(list)).toEqual(['cat → it purrs; a jazz fan', 'dog → it barks'])
})
