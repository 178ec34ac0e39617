import { describe, expect, test } from 'vitest'
import { fileWith, playOnce, run } from './harness'

const HEARTS = ['--style', 'hearts']
const answersIn = (text: string): string[] => text.match(/(?<=The word was: ).*/g) ?? []

describe('a round', () => {
  test('counts of one are singular', async () => {
    expect(await playOnce('cat', 'xcat')).toContain('with 1 incorrect guess\n')
    expect(await playOnce('cat', 'xcat', [...HEARTS, '--lives', '2'])).toContain('You won with 1 life!')
  })

  test('lives come from the flag, then the list, then the style', async () => {
    expect(await playOnce('# lives: 4\ncat', '', [...HEARTS, '--lives', '3'])).toContain('3/3')
    expect(await playOnce('# lives: 4\ncat', '', HEARTS)).toContain('4/4')
    expect(await playOnce('merry-go-round', '', HEARTS)).toContain('10/10')
    expect(await playOnce('ice cream', '', HEARTS)).toContain('5/5')
  })

  test('a clue stands above the word', async () => {
    expect(await playOnce('cat | It purrs', '')).toContain('Clue: It purrs\nWord: ___\n')
    expect(await playOnce('cat | It purrs', '', HEARTS)).toContain('Clue: It purrs\n___\n')
  })

  test('a word is played by its reading, and its characters show at the end', async () => {
    const [during, after] = (await playOnce('你好 (ni3 hao3) | hello', 'nihao')).split('You win!')
    expect(during).toContain('Clue: hello\nWord: nǐ ___\n')
    expect(during).not.toContain('你')
    expect(after).toContain('Written: 你好')
    const { stdout } = await run(['check', fileWith('猫[ねこ] - cat'), '--json'])
    expect(JSON.parse(stdout).entries).toEqual([{ word: '猫', reading: 'ねこ', clue: 'cat' }])
  })

  test('a note stands beside the clue, or alone', async () => {
    expect(await playOnce('bark (verb) | Dogs do it', '')).toContain('Clue: Dogs do it (verb)\nWord: ____\n')
    expect(await playOnce('bark (verb)', '')).toContain('Note: verb\nWord: ____\n')
  })

  test.each(['classic', 'hearts'])('in %s, a gap and the other forms show after the round', async (style) => {
    const shown = await playOnce('# format: hangman\ncat / puss | Cats purr', 'cat', ['--style', style])
    const [during, after] = shown.split(/You w[io]n/)
    expect(during).toContain('Clue: ____ purr\n')
    expect(during).not.toMatch(/Cats|puss/)
    expect(after).toContain('\nAlso right: puss\nClue: Cats purr\n')
  })

  test('doubts come before the first screen', async () => {
    const { stdout } = await run([fileWith(Buffer.from('café\nthé\ncrème', 'latin1'))])
    expect(stdout).toMatch(/^Worth a look:\n {2}.+\n\n-{17}\n/)
    expect(await playOnce('cat', '')).toMatch(/^-{17}\n/)
  })

  test.each(['classic', 'hearts'])('in %s, a letter from another script costs nothing', async (style) => {
    const shown = await playOnce('cat', 'жcat', ['--style', style, '--lives', '1'])
    expect(shown).toContain('Check your keyboard layout.')
    expect(shown).toMatch(/You w[io]n/)
  })

  test('an answer that ends a sentence gets no second full stop', async () => {
    expect(await playOnce('Break a leg!', 'x', [...HEARTS, '--lives', '1'])).toMatch(/Break a leg!\n$/)
  })

  test('the end of input ends the game quietly', async () => {
    const { status, stdout, stderr } = await run([fileWith('cat')], 'c')
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    expect(stdout).toMatch(/Word: c__\n\nGuess a letter: \n$/)
  })
})

describe('several rounds', () => {
  test('the player is asked until the answer is yes or no', async () => {
    const { stdout } = await run([fileWith('ox')], ['o', 'x', 'maybe', 'Yes', 'o', 'x', 'N', 'o'])
    expect(answersIn(stdout)).toHaveLength(2)
    expect(stdout.match(/(?<=Play again\? \[y\/n\] ).*/g)).toEqual(['maybe', 'Yes', 'N'])
    expect(stdout).toMatch(/ N\n$/)
  })

  test('no word repeats until the list is used up, and a seed fixes the order', async () => {
    const words = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox']
    const args = [fileWith(words.join('\n')), '--rounds', '6', '--lives', '1', '--seed']
    const dealt = async (seed: string) => answersIn((await run([...args, seed], 'zzzzzzz')).stdout)
    expect((await dealt('1')).sort()).toEqual(words)
    expect(await dealt('1')).toEqual(await dealt('1'))
    expect(await dealt('1')).not.toEqual(await dealt('-2'))
  })
})
