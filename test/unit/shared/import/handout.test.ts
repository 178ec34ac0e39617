import { expect, test } from 'vitest'
import { docx, paragraph, readBytes, readText } from './reading'

const entriesOf = ({ entries }) => entries.map(({ word, clue }) => (clue ? `${word} = ${clue}` : word))

test.each([
  [
    '1. because\t\t4. beautiful\n2. friend\t\t5. people\n3. said',
    ['because', 'beautiful', 'friend', 'people', 'said'],
  ],
  ['1) cat\t3) owl\t5) ant\n2) dog\t4) fox\t6) bee', ['cat', 'owl', 'ant', 'dog', 'fox', 'bee']],
  ['1. because   ________\n2. friend\t________\n3. said______', ['because', 'friend', 'said']],
  ['1. cat ____\t3. owl ____\n2. dog ____\t4. fox ____', ['cat', 'owl', 'dog', 'fox']],
  [
    '1. apple\tI ate an _____\n2. pear\tShe ate a _____',
    ['apple = I ate an _____', 'pear = She ate a _____'],
  ],
  ['1. run\t1. to move fast\n2. sit\t1. to rest', ['run = 1. to move fast', 'sit = 1. to rest']],
])('the layout of %j is undone', async (text, entries) => {
  const list = await readText(text)
  expect([entriesOf(list), list.skipped]).toEqual([entries, []])
})

test('a Word handout set in columns with tabs gives every word', async () => {
  const lines = ['Spellings, week 3', '1. because\t3. beautiful', '2. friend\t4. people']
  const list = await readBytes(docx(lines.map((line) => paragraph(line)).join('')), 'Handout.docx')
  expect([list.title, entriesOf(list)]).toEqual([lines[0], ['because', 'beautiful', 'friend', 'people']])
})
