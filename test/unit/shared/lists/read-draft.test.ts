import fc from 'fast-check'
import { expect, it } from 'vitest'
import { makeOwnText, retitled, typedPartOf } from '../../../../shared/lists/own-text'
import { readDraft, type Paste } from '../../../../shared/lists/read-draft'

const read = (text: string, paste?: Paste) =>
  readDraft({ text, paste, language: null, accents: null, untitled: 'My list', wantsOffer: true })
const pasted = (text: string, html = '') => read(text, { text, html, at: 0 })

it('gives back any typed text, also after renaming', () => {
  const line = fc.oneof(fc.string(), fc.constantFrom('# title: x', '# lives: 3', '# format: hangman', ''))
  fc.assert(
    fc.property(fc.array(line), fc.string(), (lines, title) => {
      const file = makeOwnText({ title, language: 'en' }, lines.join('\n'))
      expect([typedPartOf(file), typedPartOf(retitled(file, 'B'))]).toEqual(Array(2).fill(lines.join('\n')))
    }),
    { seed: 9 },
  )
})

it.each([
  ['Paris\n\nLondon\nRome', 3],
  ['cat | gato | noun\ndog | perro | noun\n', 2],
  ['# section: A\nbark (verb) | ladrar\n# A remark\n"1. first"\nice cream\n', 3],
])('takes the typed text %j as it is', async (text, count) => {
  expect(await read(text)).toMatchObject({ list: { count }, offer: undefined })
})

it('names a line by its number in the editor', async () => {
  expect((await read('cat\n\n1984')).skipped).toMatchObject([{ line: 3, reason: 'no-letters' }])
})

it('offers to split typed lines that have another separator', async () => {
  const { offer } = await read('cat - gato\ndog - perro\nhen - gallina\n')
  expect(offer).toMatchObject({ count: 3, lines: 'cat | gato\ndog | perro\nhen | gallina\n' })
})

it('offers a reading of only what was pasted', async () => {
  const text = '1. cat\n2. dog\n3. hen'
  const { offer } = await read(`ox | buey\n${text}\nant`, { text, html: '', at: 10 })
  expect(offer).toMatchObject({ from: 10, to: 10 + text.length, lines: 'cat\ndog\nhen' })
})

it('keeps the rest of a handout as remarks, none of which becomes a setting', async () => {
  const { offer } = await pasted('Language: ________\n\nWeek 1\n1. cat\n2. dog\n\nWeek 2\n1. hen\n2. ox\n')
  expect(offer?.lines).toBe(
    '## Language: ________\n# section: Week 1\ncat\ndog\n# section: Week 2\nhen\nox\n',
  )
  expect(await read(offer?.lines ?? '')).toMatchObject({ list: { count: 4 }, skipped: [], offer: undefined })
})

it('keeps the settings of a pasted text, and a long line whole', async () => {
  const instruction = 'Learn these words by Friday, and then write each of them in a sentence. '
    .repeat(4)
    .trim()
  const { offer } = await pasted(`# lives: 9\n${instruction}\n\n1. cat\n2. dog\n3. hen\n`)
  expect(offer?.lines).toBe(`# lives: 9\n# ${instruction}\ncat\ndog\nhen\n`)
})

it('reads a pasted table by its markup, and keeps an unused column', async () => {
  const html =
    '<table><tr><td>17<td>cat<td>gato<tr><td>25<td>dog<td>perro<tr><td>31<td>hen<td>gallina</table>'
  const { offer } = await pasted('17\tcat\tgato\n25\tdog\tperro\n31\then\tgallina', html)
  expect(offer?.lines).toBe('cat | gato\n# 17\ndog | perro\n# 25\nhen | gallina\n# 31')
})
