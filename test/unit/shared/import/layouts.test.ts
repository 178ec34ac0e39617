import { describe, expect, it } from 'vitest'
import type { WordList } from '../../../../shared/import/word-list'
import { docx, paragraph, readBytes, readText, shown, wordTable, xlsx } from './reading'

const PETS = ['cat', 'dog', 'fish', 'owl']
const CLUED = ['cat → it purrs', 'dog → it barks', 'fish → it swims']
const clued = (separator: string, end = '') =>
  CLUED.map((line) => line.replace(' → ', separator) + end).join('\n')
const cellsOf = (rows: string[]) => rows.map((row) => row.split('|'))
const sectioned = ({ entries }: WordList) => entries.map(({ word, section }) => `${section}: ${word}`)

describe('a text', () => {
  it.each<[string, string, string[]]>([
    ['tight and spaced colons', 'cat:it purrs\ndog: it barks\nfish:it swims', CLUED],
    ['plain words before meanings', `ant\nbee\nrat\n\n${clued(' - ')}`, ['ant', 'bee', 'rat', ...CLUED]],
    ['words in square brackets', '[cat]\n[dog]\n[fish]\n[owl]', PETS],
    ['pictures and numbers as bullets', '✅ [1]. cat\n✅ [2]. dog\n✅ [3]. fish\n✅ [4]. owl', PETS],
    ['a closing bar', clued(' | ', ' |'), CLUED],
    ['an extra column of bars', clued(' | ', ' | 3'), CLUED],
    ['bars in another order', 'Clue | Word\nit purrs | cat\nit barks | dog\nit swims | fish', CLUED],
    ['a separator of its own', clued('##'), CLUED],
    [
      'a dash for a plural',
      'der Euro, -s (a)\nder Meter, - (b)\ndas Ei, -er (c)',
      ['der Euro', 'der Meter', 'das Ei'],
    ],
    [
      'synonyms',
      'big, large\tgroß\nsmall\tklein\nkind; nice\tnett',
      ['big → groß', 'small → klein', 'kind → nett'],
    ],
    [
      'a definition over several lines',
      `owl\ta bird\nthat hunts at night\n${clued('\t')}`,
      ['owl → a bird that hunts at night', ...CLUED],
    ],
    [
      'bulleted meanings',
      'cat\n- a pet that purrs\ndog\n- a pet that barks\nowl\n- a bird of prey',
      ['cat → a pet that purrs', 'dog → a pet that barks', 'owl → a bird of prey'],
    ],
    [
      'numbered senses',
      `bark (v):\n1. to cry out sharply\n2. to shout an order\n${clued(': ')}`,
      ['bark → to cry out sharply; to shout an order', ...CLUED],
    ],
    [
      'a word with two meanings',
      'bat - it flies\ncat - it purrs\nbat - it hits',
      ['bat → it flies; it hits', 'cat → it purrs'],
    ],
    [
      'a letter around it',
      `Dear parents,\n\nHere are the words for this week.\n\n${PETS.join('\n')}\n\nKind regards,\nMrs Lee\nOak School`,
      PETS,
    ],
    [
      'an e-mail around it',
      'From: lee@school.example\nSubject: Spellings\n\nHi all,\nThe words for this week are: cat, dog, fish, owl.\nThanks,\nMrs Lee',
      PETS,
    ],
    [
      'greetings as its words',
      'Hello\nGood morning\nThank you\nCheers',
      ['Hello', 'Good morning', 'Thank you', 'Cheers'],
    ],
  ])('may have %s', async (_, text, entries) => {
    const list = await readText(text)
    expect([shown(list), list.doubts]).toEqual([entries, []])
  })

  it('may have a table of contents', async () => {
    const text = '# Words\n- Pets\n- Farm\n\n## Pets\n- cat\n- dog\n\n## Farm\n- cow\n- hen'
    expect(shown(await readText(text, 'words.md'))).toEqual(['cat', 'dog', 'cow', 'hen'])
  })
})

describe('a table', () => {
  it.each<[string, string[], string[]]>([
    ['ids first', ['w01|cat|it purrs', 'w02|dog|it barks', 'w03|fish|it swims'], CLUED],
    ['word classes first', ['n.|cat|it purrs', 'n.|dog|it barks', 'v.|fish|it swims'], CLUED],
    ['levels first', ['A1|cat|it purrs', 'A1|dog|it barks', 'B2|fish|it swims'], CLUED],
    [
      'articles first',
      ['die|Katze|cat', 'der|Hund|dog', 'der|Fisch|fish'],
      ['Katze → cat', 'Hund → dog', 'Fisch → fish'],
    ],
    ['a reading before the meaning', ['猫|māo|cat', '狗|gǒu|dog'], ['猫 → cat', '狗 → dog']],
    [
      'phrases as examples',
      ['EN|DE|EN Phrase', 'cat|Katze|The cat sat down.', 'dog|Hund|My dog ran off.'],
      ['cat → Katze', 'dog → Hund'],
    ],
    [
      'a translation after a line break',
      ['cat\nкот|it purrs', 'dog\nпёс|it barks'],
      ['cat → кот; it purrs', 'dog → пёс; it barks'],
    ],
    [
      'a second table',
      ['Word|Clue', 'cat|it purrs', 'Hint|Level|Word', 'it barks|1|dog', 'it swims|2|fish'],
      CLUED,
    ],
    ['columns to practise in', ['Look|Cover|Write|Check', ...PETS.map((pet) => `${pet}|||`)], PETS],
    ['lines to write on', ['Spellings|1st try|2nd try', ...PETS.map((pet) => `${pet}|_____|_____`)], PETS],
    [
      'a grid of words',
      ['owl|cat|rat|bee', 'dog|pig|ant|hen'],
      ['owl', 'dog', 'cat', 'pig', 'rat', 'ant', 'bee', 'hen'],
    ],
  ])('may have %s', async (_, rows, entries) => {
    const list = await readBytes(docx(wordTable(cellsOf(rows))), 'words.docx')
    expect([shown(list), list.doubts]).toEqual([entries, []])
  })

  it('may stand in a handout', async () => {
    const top = ['Oak School', 'Spellings for week 3', 'Name: ________', 'Practise each word every day.']
    const table = wordTable(
      cellsOf(['No.|Word|Look|Cover|Write', ...PETS.map((pet, at) => `${at + 1}|${pet}|||`)]),
    )
    const body = top.map((line) => paragraph(line)).join('') + table + paragraph('Bring this back on Friday.')
    const list = await readBytes(docx(body), 'words.docx')
    expect([list.title, shown(list), list.doubts]).toEqual(['Spellings for week 3', PETS, []])
  })
})

describe('sections', () => {
  const WEEKS = ['Week 1: cat', 'Week 1: dog', 'Week 2: cow', 'Week 2: hen']

  it.each([
    ['labels', 'a.txt', 'Week 1\ncat\ndog\n\nWeek 2\ncow\nhen'],
    [
      'labels between runs of tabs',
      'a.txt',
      'Week 1\ncat\t\t\tgato\ndog\t\tperro\nWeek 2\ncow\t\tvaca\nhen\t\t\tgallina',
    ],
    [
      'described headings',
      'a.md',
      '## Week 1\n\nSight words\n\n- cat\n- dog\n\n## Week 2\n\nTricky words\n\n- cow\n- hen',
    ],
    ['a column', 'a.csv', 'Week,Word\n1,cat\n1,dog\n2,cow\n2,hen'],
    ['numbers however they are written', 'a.csv', 'Week,Word\n1.0,cat\n１,dog\n2,cow\n2,hen'],
    ['columns side by side', 'a.csv', 'Week 1,Week 2\ncat,cow\ndog,hen'],
    ['settings', 'a.txt', '# section: Week 1\ncat\ndog\n# section: Week 2\ncow\nhen'],
  ])('come from %s', async (_, name, text) => {
    const list = await readText(text, name)
    expect([sectioned(list), list.doubts]).toEqual([WEEKS, []])
  })

  it('come from sheets', async () => {
    const sheets = {
      'Week 1': cellsOf(['Word|Clue', 'cat|it purrs', 'dog|it barks']),
      'Week 2': cellsOf(['cow|it moos', 'hen|it clucks']),
    }
    const list = await readBytes(xlsx(sheets), 'words.xlsx')
    expect([sectioned(list), list.doubts]).toEqual([WEEKS, []])
  })

  it('come from a label beside each of several lists', async () => {
    const rows = [
      '|German|English|||German|English',
      'Unit 1|Hund|dog||Unit 2|Kuh|cow',
      ...['Eule|owl|||Huhn|hen', 'Maus|mouse|||Esel|donkey', 'Katze|cat|||Gans|goose'].map(
        (row) => `|${row}`,
      ),
    ]
    const list = await readBytes(xlsx({ Sheet1: cellsOf(rows) }), 'words.xlsx')
    expect(list.sections.map(({ name, count }) => `${name}: ${count}`)).toEqual(['Unit 1: 4', 'Unit 2: 4'])
  })

  it('can be chosen', async () => {
    const list = await readText('Week 1\ncat\ndog\n\nWeek 2\ncow\nhen', 'a.txt', { sections: ['Week 2'] })
    expect(shown(list)).toEqual(['cow', 'hen'])
  })
})
