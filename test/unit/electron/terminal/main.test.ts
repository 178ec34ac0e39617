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
    expect(stdout).toContain('1 line skipped:\n  Line 4: "12345" (')
  })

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
