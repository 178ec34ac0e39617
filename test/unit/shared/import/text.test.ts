import { describe, expect, it } from 'vitest'
import { parseText } from '../../../../shared/import/list'
import { readText, shown } from './reading'

const PETS = ['cat', 'dog', 'fish']
const CLUED = ['cat → it purrs', 'dog → it barks', 'fish → it swims']
const clued = (separator: string) => CLUED.map((line) => line.replace(' → ', separator)).join('\n')

describe('a clean text', async () => {
  it.each<[string, string, string[]]>([
    ['every line end', 'cat\r\ndog\rfish\u2028', PETS],
    ['spaces and empty lines', '\ufeff\n cat \n\t\n\tdog\t\n\u200b\nfish', PETS],
    ['double spacing', 'Cat\n\nDog\n\nFish', ['Cat', 'Dog', 'Fish']],
    ['a stray empty line', 'ice cream\n\ndog\nfish', ['ice cream', 'dog', 'fish']],
    ['bullets', '•cat\n- dog\n* [x] fish', PETS],
    ['bullets pasted from Word', '\uf0b7\tcat\no\tdog\n3.\tfish', PETS],
    ['numbers', '1. cat\n2)dog\n(3) fish', PETS],
    ['letters', 'a) cat\nb. dog\n(c) fish', PETS],
    ['bare numbers that count up', '1 cat\n2 dog\n3 fish', PETS],
    ['numbers before clues', '1 - cat - it purrs\n2 - dog - it barks\n3 - fish - it swims', CLUED],
    [
      'numbers that belong',
      '101 Dalmatians\n3.5 inch disk\n7 seas',
      ['101 Dalmatians', '3.5 inch disk', '7 seas'],
    ],
    ['initials and endings', 'E. coli\n-ing\n1,000 miles', ['E. coli', '-ing', '1,000 miles']],
    ['a code fence', '```text\ncat\ndog\nfish\n```', PETS],
    ['remarks', '# pets\ncat\n  #dog\n', ['cat']],
    ['the word "word"', 'word\nclue\nterm', ['word', 'clue', 'term']],
    [
      'a clue for "word"',
      'word\ta unit of language\ncat\tit purrs',
      ['word → a unit of language', 'cat → it purrs'],
    ],
    ['one line of commas', 'cat, dog, fish, and sea lion.', [...PETS, 'sea lion']],
    ['one line of semicolons', 'cat; dog; fish; hi, there;', [...PETS, 'hi, there']],
    ['one line of tabs', 'cat\tdog\tfish\towl', [...PETS, 'owl']],
    ['one line of Chinese', '猫，狗，鱼，鸟', ['猫', '狗', '鱼', '鸟']],
    ['one line of Quizlet cards', 'cat,it purrs;dog,it barks;fish,it swims;', CLUED],
    ['a line with two commas', 'Ready, steady, go', ['Ready, steady, go']],
    [
      'commas in phrases',
      'Eeny, meeny, miny, moe\nLive, and learn\nHello',
      ['Eeny, meeny, miny, moe', 'Live, and learn', 'Hello'],
    ],
    [
      'two phrases with commas',
      'Waste not, want not\nEeny, meeny, miny, moe',
      ['Waste not, want not', 'Eeny, meeny, miny, moe'],
    ],
    ['commas in a lone clue', 'cat | soft, small, sly, proud', ['cat → soft, small, sly, proud']],
    ['a label in a lone clue', 'cat | pet: a - b, c - d, e - f, g', ['cat → pet: a - b, c - d, e - f, g']],
    ['a header in a clue', 'cat\ndog | word;clue', ['cat', 'dog → word;clue']],
    ['commas in every clue', 'cat - a,b\ndog - c,d', ['cat → a,b', 'dog → c,d']],
    ['a comma after each word', 'cat,\ndog,\nfish', PETS],
    ['a dash on few lines', 'cat\nSpider - Man\ndog', ['cat', 'Spider - Man', 'dog']],
    [
      'a bar on few lines',
      'cat\ndog | it barks | loudly\nfish\tit swims\nowl\nrat',
      ['cat', 'dog → it barks | loudly', 'fish → it swims', 'owl', 'rat'],
    ],
    ['a colon within clues', 'cat - pet: purrs\ndog - pet: barks', ['cat → pet: purrs', 'dog → pet: barks']],
    ['a dash within clues', 'cat: pet - purrs\ndog: pet - barks', ['cat → pet - purrs', 'dog → pet - barks']],
    ['clues lined up with tabs', 'cat\t\tit purrs\ndog\tit barks\nfish\t\t\tit swims', CLUED],
    [
      'quotes that Quizlet leaves',
      'cat\t"Miaow" it says\ndog\t"Woof',
      ['cat → "Miaow" it says', 'dog → "Woof'],
    ],
    [
      'quotes around an entry',
      '"#1 | fan" | "a ""b"""\n"Hi," he said',
      ['#1 | fan → a "b"', '"Hi," he said'],
    ],
    ['markup in clues', 'tag\t<i>a</i> &amp; *b*', ['tag → <i>a</i> &amp; *b*']],
    ['a comma before each clue', clued(', '), CLUED],
    ['a mix of separators', 'cat - it purrs\ndog: it barks\nfish = it swims', CLUED],
    ['a header', `Term\tDefinition\n${clued('\t')}`, CLUED],
    ['three columns of bars', `1 | cat | it purrs\n2 | dog | it barks\n3 | fish | it swims`, CLUED],
    ['pictures first', '🐈 | cat\n🐕 | dog', ['cat → 🐈', 'dog → 🐕']],
    ['invisible characters', 'ca\u00adt\u200e\n\x1b[1mdog\x1b[0m\0\n\ufb01sh', PETS],
    ['decomposed accents', 'e\u0301te\u0301', ['été']],
  ])('has %s', async (_, text, entries) => {
    const list = await readText(text)
    expect(shown(list)).toEqual(entries)
    expect(list).toMatchObject({ title: 'words', skipped: [], doubts: [] })
  })

  it.each([
    ['\t', 'tab'],
    [' | ', 'pipe'],
    ['|', 'pipe'],
    [' - ', 'dash'],
    [' – ', 'dash'],
    [': ', 'colon'],
    [' : ', 'colon'],
    [' = ', 'equals'],
    [',', 'comma'],
    [';', 'semicolon'],
    ['; ', 'semicolon'],
  ])('has clues after %j', async (mark, separator) => {
    const list = await readText(clued(mark))
    expect(shown(list)).toEqual(CLUED)
    expect(list.doubts).toEqual([])
    expect(list.layout).toMatchObject({
      name: 'pairs',
      isText: true,
      separator,
      columns: ['', ''],
      wordColumn: 0,
      clueColumn: 1,
      tables: [
        {
          key: 'lines',
          columns: [
            { name: '', use: 'word' },
            { name: '', use: 'clue' },
          ],
        },
      ],
      sheets: [],
      sheet: 0,
    })
  })

  it('finds a first clue far down the list', async () => {
    const words = Array.from({ length: 900 }, (_, index) => `word${index}\n`).join('')
    expect(shown(await readText(`${words}cat | it purrs`)).at(-1)).toBe('cat → it purrs')
  })

  it('lists its letters, commonest first, as whole graphemes', async () => {
    expect((await readText('banana 2\nकिकि क्षा')).letters).toEqual(['a', 'n', 'कि', 'b', 'क्षा'])
  })
})

describe('a title', async () => {
  it.each<[string, string, string[]]>([
    ['Pets\n\ncat\ndog\nfish', 'Pets', PETS],
    ['Tiere\n\nHund\nKatze', 'Tiere', ['Hund', 'Katze']],
    ['Pets\n\ncat\n\ndog\n\nfish', 'Pets', PETS],
    ['my pets:\ncat\ndog\nfish', 'my pets', PETS],
    ['Pets\n====\ncat\ndog\nfish', 'Pets', PETS],
    ['Unit 4 words\ncat\ndog\nfish', 'Unit 4 words', PETS],
    ['Name: ______\nOur pets\nLearn these.\n1. cat\n2. dog\n3. fish', 'Our pets', PETS],
    ['Pets: cat, dog, fish, owl', 'Pets', [...PETS, 'owl']],
    ['Pets\n\ncat, dog, fish, owl', 'Pets', [...PETS, 'owl']],
    [`Pets\n${clued(' - ')}`, 'Pets', CLUED],
    [`Week 2 - Pets\n\n${clued(' - ')}`, 'Week 2 - Pets', CLUED],
    ['# title: Pets\nCat\n\nDog\nFish', 'Pets', ['Cat', 'Dog', 'Fish']],
    ['# Pets\ncat\ndog\nfish', 'words', PETS],
  ])('is found in %j', async (text, title, entries) => {
    const list = await readText(text)
    expect([list.title, shown(list), list.doubts]).toEqual([title, entries, []])
  })
})

describe('Markdown', async () => {
  it.each<[string, string[]]>([
    ['# Pets\n\n- **cat**\n- `dog`\n\n---\n\n## Wet\n\n- [fish](fish.html)', PETS],
    ['---\ntitle: "Pets"\nauthor: me\n---\n1. cat\n2. dog\n3. fish', PETS],
    ['Pets\n----\n\n- **cat**: it purrs\n- _dog_: it barks\n- fish: it swims', CLUED],
    ['# Pets\n| Animal | Sound |\n|:--|--|\n| cat | it purrs |\n| dog | it barks |\n|fish|it swims|', CLUED],
    ['# Pets\nHint | Word\n--- | ---\nit purrs | cat\nit barks | dog\nit swims | fish', CLUED],
  ])('reads %j', async (text, entries) => {
    const list = await readText(text, 'notes.MD')
    expect(shown(list)).toEqual(entries)
    expect(list).toMatchObject({ title: 'Pets', skipped: [], doubts: [] })
  })
})

describe('settings', async () => {
  it('are read in any case and anywhere', async () => {
    const list = await readText('#Title:  Les bêtes \n# LIVES: 9\nchat\n# accents: Strict\n# language: fr_ca')
    expect(list).toMatchObject({
      title: 'Les bêtes',
      lives: 9,
      accents: 'strict',
      language: 'fr-CA',
      skipped: [],
    })
  })

  it.each([
    ['pt-br', 'pt-BR'],
    ['French', 'fr'],
    ['francais', 'fr'],
    ['Deutsch', 'de'],
    ['inglés', 'en'],
    ['Русский', 'ru'],
    ['日本語', 'ja'],
    ['Spanish (Mexico)', 'es-MX'],
    ['Brazilian Portuguese', 'pt'],
  ])('take the language %s', async (name, tag) => {
    expect(await readText(`# language: ${name}\nabc`)).toMatchObject({ language: tag, skipped: [] })
  })

  it.each([
    '# lives: 0',
    '# lives: 27',
    '# lives: many',
    '# accents: loose',
    '# language: Gibberish',
    '# title:',
  ])('report %j', async (text) => {
    const list = await readText(`cat\n${text}`)
    expect(list.skipped).toEqual([{ line: 2, text, reason: 'bad-setting' }])
    expect(list.lives).toBeUndefined()
  })
})

describe('skipped lines', async () => {
  it('each have a number and a reason', async () => {
    const list = await readText(
      `# pets\ncat\n\nCAT\n42\n | a clue\n${'x'.repeat(201)}\n${'y'.repeat(200)}\n---`,
    )
    expect(list.entries).toHaveLength(2)
    expect(list.skipped).toEqual([
      { line: 4, text: 'CAT', reason: 'duplicate' },
      { line: 5, text: '42', reason: 'no-letters' },
      { line: 6, text: 'a clue', reason: 'no-word' },
      { line: 7, text: `${'x'.repeat(199)}…`, reason: 'too-long' },
      { line: 9, text: '---', reason: 'no-letters' },
    ])
  })

  it('follow Turkish capitals', async () => {
    expect(shown(await readText('ılık\nILIK\nilik\nİLİK'))).toEqual(['ılık', 'ilik'])
  })

  it.each([
    [' \n', { code: 'empty-file' }],
    ['# only a remark', { code: 'no-words', skipped: [] }],
    [
      '12 | a dozen',
      { code: 'no-words', skipped: [{ line: 1, text: '12 | a dozen', reason: 'no-letters' }] },
    ],
  ])('may leave nothing of %j', async (text, problem) => {
    expect(await parseText(text, { name: '' })).toEqual({ ok: false, problem })
  })
})

describe('a doubt', async () => {
  const sentence = (n: number) =>
    `It was day ${n} of the long voyage, and nobody on board had seen any land at all\n`

  it.each([
    ['separator', 'cat-gato\ndog-perro\nfish-pez'],
    [
      'columns',
      'hot\tcold\nearly\tlate\nheavy\tlight\nrough\tsmooth\nwide\tnarrow\nthick\tthin\nweak\tstrong',
    ],
    ['many-skipped', 'cat\n1\n2\n3\n4\n5'],
    ['prose', [1, 2, 3].map(sentence).join('')],
  ])('about %s is raised by %j', async (doubt, text) => {
    expect((await readText(text)).doubts).toEqual([doubt])
  })
})

describe('choices', async () => {
  it.each([
    [{ separator: 'none' }, 'cat | a - b\ndog\tc', ['cat | a - b', 'dog c']],
    [{ separator: 'none' }, 'one, two, three, go', ['one, two, three, go']],
    [{ separator: 'comma' }, clued(', '), CLUED],
    [{ separator: 'dash' }, 'cat - it purrs\ndog\nfish', ['cat → it purrs', 'dog', 'fish']],
    [{ wordColumn: 1 }, 'cat - gato\ndog - perro', ['gato → cat', 'perro → dog']],
    [{ wordColumn: 1, clueColumn: null }, 'cat | gato', ['gato']],
    [{ wordColumn: 2, clueColumn: 0 }, 'go\twent\tgone\nsee\tsaw\tseen', ['gone → go', 'seen → see']],
    [{ wordColumn: 5, clueColumn: 6 }, 'cat | gato', ['cat → gato']],
  ] as const)('%j change %j', async (choices, text, entries) => {
    const list = await readText(text, 'words.txt', choices)
    expect([shown(list), list.doubts]).toEqual([entries, []])
  })

  it('win over settings', async () => {
    const list = await readText('# language: fr\n# accents: strict\nchat', '', {
      language: 'de',
      accents: 'relaxed',
    })
    expect(list).toMatchObject({ language: 'de', accents: 'relaxed' })
  })

  it('of the other column leave the language of the first behind', async () => {
    expect(
      (await readText('# language: en\ncat | кошка', '', { wordColumn: 1, clueColumn: 0 })).language,
    ).toBe('ru')
  })
})

describe('an Anki export', async () => {
  it.each([
    ['#separator:tab\n#html:false\ncat\t<it> purrs', ['cat → <it> purrs']],
    [
      '#separator:Semicolon\n#guid column:1\n#notetype column:2\n#tags column:4\n"#a;b";Basic;cat;pets;it purrs',
      ['cat → it purrs'],
    ],
    [
      '#separator:Pipe\n#html:true\n<i>{{c1::caf&eacute;::drink}}</i>|hot<br>&lt;3&#33;<img src="a.png">[sound:a.mp3]',
      ['café → hot <3!'],
    ],
    ['#html:true\n#columns:Front\tBack\nword\t"one\ntwo"\nterm\thint', ['word → one two', 'term → hint']],
  ])('reads %j', async (text, entries) => {
    const list = await readText(text)
    expect([shown(list), list.skipped, list.doubts]).toEqual([entries, [], []])
  })
})
