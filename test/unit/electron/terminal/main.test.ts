import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { version } from '../../../../package.json'
import { fileWith, folderWith, run } from './harness'

describe('finding a file', () => {
  test('with none named, the computer-science words are played', async () => {
    const { stdout } = await run(['--seed', '3'])
    expect(stdout).toContain('Word: _')
    expect(stdout).toBe((await run(['computer-science', '--seed', '3'])).stdout)
  })

  test('the extension may be left off', async () => {
    const folder = folderWith({ 'pets.csv': 'word,clue\ncat,It purrs\n' })
    expect((await run([join(folder, 'pets')])).stdout).toContain('Clue: It purrs')
  })

  test.each(['2', 'pets', 'PETS.txt'])('a folder lists its word files and takes "%s"', async (answer) => {
    const folder = folderWith({ 'fruit.txt': 'apple', 'pets.txt': 'cat', 'photo.png': '' })
    const { stdout } = await run([folder], ['0', '3', '', answer])
    expect(stdout).toContain('  1. fruit.txt\n  2. pets.txt\n\n')
    expect(stdout.match(/Please enter a number from 1 to 2/g)).toHaveLength(3)
    expect(stdout).toContain('Word: ___\n')
  })

  test('--pick offers the bundled lists', async () => {
    const { stdout } = await run(['--pick'], ['hard-words'])
    expect(stdout).toMatch(/\d\. computer-science\.txt\n/)
    expect(stdout).toContain('left: **********\n')
  })

  test('a folder with no word files is refused', async () => {
    const stderr = expect.stringContaining('No word files')
    expect(await run([folderWith({})])).toEqual({ status: 2, stdout: '', stderr })
  })
})

describe('arguments', () => {
  test('--help and --version', async () => {
    expect((await run(['--help'])).stdout).toContain('hangman check FILE')
    expect(await run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
  })

  test.each([
    ['--lives 0', '--lives must be a whole number from 1 to 26, not "0"'],
    ['--lives 27', '1 to 26'],
    ['--lives 2.5', '1 to 26'],
    ['--lives', '--lives needs a value'],
    ['--figure=yes', '--figure takes no value'],
    ['--rounds 0', '--rounds'],
    ['--seed x', '--seed'],
    ['--style fancy', 'classic or hearts'],
    ['--accents some', 'relaxed or strict'],
    ['--language 12', 'language tag'],
    ['--encoding ebcdic', 'windows-1252'],
    ['--colour', 'Unknown option --colour'],
    ['--json', 'only goes with hangman check'],
    ['one two', '"two"'],
    ['--pick phrases', 'not both'],
    ['check', 'Name the file'],
    ['check phrases --lives 3', 'does not go with'],
    ['no-such-list', 'no-such-list'],
  ])('"%s" gets one plain message', async (line, cause) => {
    const { status, stdout, stderr } = await run(line.split(' '))
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
    expect(stderr).toMatch(/^hangman: .*\n$/)
    expect(stderr).toContain(cause)
  })
})

describe('check', () => {
  const FRUIT = '# title: Fruit\n# language: en\napple | A red fruit\n12345\npear\n'

  test('tells a person how the file was read', async () => {
    const { stdout } = await run(['check', fileWith(FRUIT)])
    expect(stdout).toContain('Title:    Fruit\nLanguage: en\nEncoding: utf-8\n')
    expect(stdout).toContain('2 entries:\n  apple | A red fruit\n  pear\n')
    expect(stdout).toMatch(/ 3 +word +"apple \| A red fruit" \(.+\)\n +4 +skipped +"12345" \(.*letters.*\)\n/)
  })

  const UNITS =
    '# format: hangman\n# section: Pets\nbark (verb) / to bark | Woof\n# section: Food\npear\nplum'

  test('shows sections, notes and other forms', async () => {
    const { stdout } = await run(['check', fileWith(UNITS)])
    expect(stdout).toContain('  bark (verb) / to bark | Woof\n')
    expect(stdout).toContain('2 sections:\n  Pets: 1 entry\n  Food: 2 entries\n')
  })

  test('--json has them too, and a verdict for every line', async () => {
    const { entries, sections, lines } = JSON.parse((await run(['check', fileWith(UNITS), '--json'])).stdout)
    expect(entries[0]).toEqual({
      word: 'bark',
      clue: 'Woof',
      note: 'verb',
      also: ['to bark'],
      section: 'Pets',
    })
    expect(sections).toEqual([
      { name: 'Pets', count: 1 },
      { name: 'Food', count: 2 },
    ])
    expect(lines.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5, 6])
    expect(lines[4]).toEqual({ line: 5, text: 'pear', role: 'word', reason: 'in-list', sure: true })
  })

  const numbered = (count: number) => Array.from({ length: count }, (_, index) => `word${index}`)

  test('counts the plain lines of a long list, and still shows the others', async () => {
    const file = fileWith(['# format: hangman', ...numbered(3000), '12345', 'last'].join('\n'))
    const { stdout } = await run(['check', file])
    expect(stdout).toMatch(
      /and 2900 more lines of the list, to line 3001\n +3002 +skipped.*\n +and 1 more line /,
    )
    expect(stdout.split('\n').length).toBeLessThan(130)
  })

  test('--json of a very long list is one object over several lines', async () => {
    const { stdout } = await run(['check', fileWith(numbered(200_001).join('\n')), '--json'])
    const { entries, lines } = JSON.parse(stdout)
    expect([entries.length, lines.length, stdout.trimEnd().split('\n').length]).toEqual([200_001, 200_001, 3])
  }, 30_000)

  test('shows only the first entries of a long list', async () => {
    expect((await run(['check', 'hard-words'])).stdout).toMatch(/entries:\n( {2}\w+\n){10} {2}and \d+ more/)
  })

  test('--json gives everything', async () => {
    expect(JSON.parse((await run(['check', fileWith(FRUIT), '--json'])).stdout)).toMatchObject({
      title: 'Fruit',
      language: 'en',
      encoding: 'utf-8',
      entries: [{ word: 'apple', clue: 'A red fruit' }, { word: 'pear' }],
      skipped: [{ line: 4, text: '12345', reason: 'no-letters' }],
    })
  })

  test.each([
    ['CP1251', 'кот'],
    ['latin1', 'êîò'],
  ])('--encoding %s overrides the guess', async (encoding, word) => {
    const file = fileWith(Uint8Array.of(0xea, 0xee, 0xf2))
    expect((await run(['check', file, '--encoding', encoding])).stdout).toContain(`  ${word}\n`)
  })
})
