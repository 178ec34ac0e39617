import { describe, expect, it } from 'vitest'
import { columnsIn, opened, problemOf, rowsIn, rowsOf } from './opening'

describe('JSON', () => {
  it('reads the last of very many records as it does the first, each with its line', async () => {
    const records = Array.from({ length: 10_050 }, (_, at) => `{"word": "w${at}",\n"also": ["a", "b"]}`)
    const blocks = [...(await opened(`[${records.join(',\n')}]`, 'many.json')).blocks]
    expect(blocks.map(({ line, cells }) => [line, ...cells]).slice(-2)).toEqual([
      [20_097, 'w10048', 'a, b'],
      [20_099, 'w10049', 'a, b'],
    ])
  })

  it.each([
    ['strings', '["cat", "ice cream", null, "caf\\u00e9"]', ['cat', 'ice cream', 'café']],
    ['pairs', '[["cat", "gato"], ["dog", "perro"]]', ['cat | gato', 'dog | perro']],
    ['lists of words', '[["a", "b", "c", "d", "e"], ["f"]]', ['a', 'b', 'c', 'd', 'e', 'f']],
    [
      'a map with a word twice',
      '{"bark": "ladrar", "cat": "gato", "bark": "corteza"}',
      ['bark | ladrar', 'cat | gato', 'bark | corteza'],
    ],
    ['a map with some lists', '{"cat": "gato", "dog": ["perro", "can"]}', ['cat | gato', 'dog | perro, can']],
    ['a map to lists', '{"cat": ["gato"], "dog": ["perro", "can"]}', ['cat | gato', 'dog | perro, can']],
    ['a list of small maps', '[{"cat": "gato"}, {"dog": "perro"}]', ['cat | gato', 'dog | perro']],
    [
      'a map to records',
      '{"cat": {"es": "gato", "n": 1}, "dog": {"es": "perro", "n": 2}}',
      ['cat | gato | 1', 'dog | perro | 2'],
    ],
    [
      'categories',
      '{"pets": ["cat", "dog"], "trees": ["oak", "elm"]}',
      ['pets: cat', 'pets: dog', 'trees: oak', 'trees: elm'],
    ],
    [
      'categories of maps',
      '{"pets": {"cat": "gato"}, "trees": {"oak": "roble"}}',
      ['pets: cat | gato', 'trees: oak | roble'],
    ],
    [
      'nested categories',
      '{"data": {"easy": {"pets": ["cat"]}, "hard": {"pets": ["gecko"]}}}',
      ['easy › pets: cat', 'hard › pets: gecko'],
    ],
    [
      'named groups',
      '[{"name": "Pets", "words": ["cat"]}, {"name": "Trees", "words": [{"word": "oak"}]}]',
      ['Pets: cat', 'Trees: oak'],
    ],
    ['columns', '{"words": ["cat", "dog"], "hints": ["purrs", "barks"]}', ['cat | purrs', 'dog | barks']],
    ['lines', '{"word": "cat"}\r\n{"word": "dog"}\r\n', ['cat', 'dog']],
    ['comments and a last comma', '// pets\n["cat", "dog",]', ['cat', 'dog']],
  ])('is read as %s', async (_, text, rows) => {
    expect(await rowsOf(text, 'words.json')).toEqual(rows)
  })

  it('names columns after keys, in whichever record they stand', async () => {
    const text =
      '[{"word": "cat", "also": ["puss", "kitty"]},\n{"more": {"hint": "barks"}, "word": "dog", "also": []}]'
    const read = await opened(text, 'words.json')
    expect(columnsIn(read)).toEqual([{ name: 'word' }, { name: 'also' }, { name: 'hint' }])
    expect([...read.blocks]).toMatchObject([
      { line: 1, cells: ['cat', 'puss, kitty', ''] },
      { line: 2, cells: ['dog', '', 'barks'] },
    ])
  })

  it('takes its title, and hides what else is said about the list', async () => {
    const read = await opened(
      '{"title": "Pets", "description": "For May", "animals": ["cat", "dog"]}',
      'a.json',
    )
    expect([read.title, rowsIn(read)]).toEqual([
      'Pets',
      ['(description: For May)', 'animals: cat', 'animals: dog'],
    ])
  })

  it('names the line of a mistake, and survives any depth', async () => {
    expect(await problemOf('[\n"cat",\n"dog"\n"owl"]', 'a.json')).toEqual({ code: 'broken-data', line: 4 })
    expect(await problemOf('['.repeat(50_000), 'a.json')).toEqual({ code: 'damaged' })
  })
})

describe('a program', () => {
  it.each([
    [
      'a.py',
      `# don't ["run"]\nwords = [\n  'cat',  # it's a pet\n  "o'clock", u'caf\\xe9', r'a\\b', 'ice ' 'cream',\n]`,
      ['cat', "o'clock", 'café', 'a\\b', 'ice cream'],
    ],
    [
      'a.py',
      `pets = ('cat', 'dog')\ntrees = {'oak', 'elm'}`,
      ['pets: cat', 'pets: dog', 'trees: oak', 'trees: elm'],
    ],
    ['a.py', `clues = {'cat': 'purrs', "dog": """barks"""}`, ['cat | purrs', 'dog | barks']],
    ['a.py', `words = [('cat', 'purrs'), ('dog', 'barks')]`, ['cat | purrs', 'dog | barks']],
    [
      'a.py',
      `PICS = ['''\n+---+\nO   |''']\nwords = 'ant bee'.split()\nif input() in ['yes', 'y']: pass`,
      ['ant', 'bee'],
    ],
    ['a.py', `def pick():\n  return random.choice(['cat', 'dog'])`, ['cat', 'dog']],
    [
      'a.js',
      'import { a } from "b"\nmodule.exports = ["cat", /* "no" */ `dog`, `${a}`, run("it")]',
      ['cat', 'dog'],
    ],
    ['a.js', `const words = 'ant, bee'.split(',')`, ['ant', 'bee']],
    [
      'a.ts',
      `type Size = ['big']\nexport const cards: Card[] = [{ word: 'cat', 'the clue': 'purrs' }] as const`,
      ['cat | purrs'],
    ],
    ['a.py', `words = ['cat', 'dog'\n  'owl']`, ['cat', 'dog', 'owl']],
    [
      'a.py',
      `words = {'pets': '''cat\ndog'''.split(), 'trees': 'oak elm'.split()}`,
      ['pets: cat', 'pets: dog', 'trees: oak', 'trees: elm'],
    ],
    ['a.txt', `words = ['cat', 'dog']`, ['cat', 'dog']],
  ])('%s gives its strings (%#)', async (name, text, rows) => {
    expect(await rowsOf(text, name)).toEqual(rows)
  })

  it('is refused with a broken list, a huge one, or with none', async () => {
    expect(await problemOf('const a = [\n"cat",\n"dog" "owl"]', 'a.js')).toEqual({
      code: 'broken-data',
      line: 3,
    })
    expect(await problemOf(`a = [${'"cat",'.repeat(1_500_000)}]`, 'a.py')).toEqual({ code: 'long-program' })
    expect(await problemOf('print("hello")', 'a.py')).toEqual({ code: 'no-words' })
  })
})

it('reads the stems of a Hunspell dictionary', async () => {
  const text = '4\r\n\tA licence\r\ncat/SM\r\nkm\\/h/X\r\nice cream po:noun\r\nmice\tst:mouse\r\n0th/pt\r\n'
  const read = await opened(text, 'en_GB.dic')
  expect(rowsIn(read)).toEqual(['cat', 'km/h', 'ice cream', 'mice'])
  expect(Array.from(read.blocks, ({ line }) => line)).toEqual([3, 4, 5, 6])
})
