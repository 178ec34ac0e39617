import { expect, it } from 'vitest'
import { entriesOf, packList } from '../../../../shared/lists/packed-list'
import type { Document } from '../../../../shared/import/document'
import { cleanWord, isPlainWord } from '../../../../shared/import/entry'
import { readNotation } from '../../../../shared/import/entries/notation'
import { readText } from '../../../../shared/import/formats/text'
import { listOf, type ReadOptions } from '../../../../shared/import/list'
import { listOnceOpen } from '../../../../shared/import/parse'
import { withAllEntries } from '../../../../shared/import/word-list'

const WORDS = Array.from({ length: 9000 }, (_, at) => `w${at}ord`)

it('adds a later meaning to a word far up a list of bare words', async () => {
  const text = ['# format: hangman', ...WORDS, 'W7ORD | first', 'w7ord | second', 'w5000ord'].join('\n')
  const read = await listOnceOpen(Promise.resolve(readText(text)), { name: 'Long.txt' })
  const expected = WORDS.map((word, at) => (at === 7 ? { word, clue: 'first; second' } : { word }))
  expect(withAllEntries(read)).toMatchObject({
    value: { entries: expected, skipped: [{ text: 'w5000ord' }] },
  })
  expect(read.ok && entriesOf(packList(read.value))).toEqual(expected)
})

it('calls a word plain only if a full reading would leave it as it is', () => {
  const words = Array.from({ length: 0x400 }, (_, code) => String.fromCharCode(code).repeat(2))
  const plain = words.filter(isPlainWord)
  expect(plain).toHaveLength(450)
  expect(plain.map(cleanWord)).toEqual(plain.map((value) => ({ ok: true, value })))
  expect(plain.map((word) => readNotation(word, true))).toEqual(plain.map((word) => ({ word })))
  expect(['', 'a'.repeat(201)].some(isPlainWord)).toBe(false)
})

async function walksAndWords(options: Partial<ReadOptions>): Promise<[number, string[]]> {
  const text = readText('# format: hangman\n# section: A\ncat\n# section: B\ndog\n')
  if (!text.ok) throw new Error(text.problem.code)
  let walks = 0
  const document: Document = {
    blocks: { [Symbol.iterator]: () => (walks++, text.value.blocks[Symbol.iterator]()) },
  }
  const read = await listOf(document, { name: 'Pets.txt', ...options })
  return [walks, read.ok ? read.value.entries.map(({ word }) => word) : []]
}

it('reads a document once for a chosen section, and again if that has gone', async () => {
  expect(await walksAndWords({ choices: { sections: ['B'] } })).toEqual([1, ['dog']])
  expect(await walksAndWords({ choices: { sections: ['C'] } })).toEqual([2, ['cat', 'dog']])
})

it.each(['B', 'C'])('tells a listener of each line once with section %s chosen', async (name) => {
  const heard: number[] = []
  await walksAndWords({ choices: { sections: [name] }, onLine: ({ line }) => heard.push(line) })
  expect(heard).toEqual([1, 2, 3, 4, 5])
})
