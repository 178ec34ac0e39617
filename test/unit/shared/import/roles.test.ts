import { describe, expect, it } from 'vitest'
import { parseText } from '../../../../shared/import/list'
import type { Line } from '../../../../shared/import/verdict'
import type { Correction } from '../../../../shared/import/word-list'
import { readText, shown } from './reading'

const WORDS = 'cat\ndog\nfish\nowl'
const CLUED = 'cat - it purrs\ndog - it barks\nfish - it swims\nowl - it hoots'

/** The verdict on the line that is marked with `»`. An unsure one ends with a question mark. */
async function verdictOn(text: string): Promise<string> {
  const lines: Line[] = []
  await parseText(text.replace('»', ''), { name: 'words.txt', onLine: (line) => lines.push(line) })
  const marked = lines.find(({ line }) => line === text.slice(0, text.indexOf('»')).split('\n').length)
  return `${marked?.role} ${marked?.reason}${marked?.sure ? '' : '?'}`
}

describe('a verdict', () => {
  it.each([
    ['a remark', `»# for Monday\n${WORDS}`, 'skipped remark'],
    ['a setting', `»# lives: 5\n${WORDS}`, 'skipped setting'],
    ['our own format', `# format: hangman\n»Week 1:\n${WORDS}`, 'word in-list'],
    ['a header', '»Word\tClue\ncat\tit purrs', 'header names-columns'],
    ['quotation marks', `»"Week 1"\n${WORDS}`, 'word in-list'],
    ['an underlined heading', `${WORDS}\n\n»Farm\n----\ncow\nhen`, 'section heading'],
    ['no letters', `${WORDS}\n»42`, 'skipped no-letters'],
    ['a blank', `»Name: ______\n${WORDS}`, 'instruction blank-to-fill'],
    ['a way to practise', `Week 1\n»Look, cover, write, check\n${WORDS}`, 'instruction blank-to-fill'],
    ['a field', `cat - a pet\n»Example: Cats purr.\n${CLUED}`, 'clue follows-word'],
    ['a word with senses', `${CLUED}\n»bark (v):\n1. to cry like a dog`, 'word in-list'],
    ['a sense', `${CLUED}\nbark (v):\n»1. to cry like a dog`, 'clue follows-word'],
    ['an indented clue', 'cat\n»  pet\ndog\n  friend\nowl\n  bird', 'clue follows-word'],
    ['the name of a list', `»Vocabulary\n${WORDS}`, 'title label'],
    ['a numbered label', `${WORDS}\n»Week 2\ncow\nhen`, 'section label'],
    ['a wrapped clue', `cow - big,\n»slow and kind\n${CLUED}`, 'clue wrapped'],
    ['a bullet under a definition', `${CLUED}\n»- barn owl - it is white`, 'word in-list'],
    ['a label among rows', `${CLUED}\n\n»Farm\ncow - it moos\nhen - it clucks`, 'section label'],
    ['a label without a gap', `${CLUED}\n»Farm\ncow - it moos\nhen - it clucks`, 'section label?'],
    ['a label among words', `${WORDS}\n\n»FARM ANIMALS\ncow\nhen`, 'section label'],
    ['a line above the list', 'Week 1\n»Learn these by Friday.\n1. cat\n2. dog', 'instruction above-list'],
    ['a sentence', `${WORDS}\n»Please learn all of these by Friday.`, 'instruction sentence'],
    ['a line below the list', '1. cat\n2. dog\n3. owl\n»Test on 4 May', 'instruction below-list'],
  ])('knows %s', async (_, text, verdict) => {
    expect(await verdictOn(text)).toBe(verdict)
  })
})

describe('a correction', () => {
  it.each<[Correction, string[]]>([
    [{ text: 'dog', play: false }, ['cat', 'fish']],
    [{ text: 'Week 1', play: true }, ['Week 1', 'cat', 'dog', 'fish']],
    [{ text: 'dog', word: 'hound', clue: 'it barks' }, ['cat', 'hound → it barks', 'fish']],
    [{ text: 'a line that is gone', play: false }, ['cat', 'dog', 'fish']],
  ])('%j beats the verdict', async (correction, entries) => {
    const list = await readText('Week 1\ncat\ndog\nfish', 'words.txt', { corrections: [correction] })
    expect(shown(list)).toEqual(entries)
  })
})
