import { describe, expect, it } from 'vitest'
import { entriesOf, packList } from '../../../../shared/lists/packed-list'
import { makeWordFile } from '../../../../shared/import/make'
import type { Entry } from '../../../../shared/import/word-list'
import { docx, readBytes, readText } from './reading'

const brief = ({ word, reading = '', note = '', clue = '' }: Entry) => [word, reading, note, clue].join('|')
const JAPANESE = ['猫|ねこ||cat', '食べる|たべる||to eat', '日本語|にほんご||Japanese', 'お茶|おちゃ||tea']
const CHINESE = ['你好|nǐ hǎo||hello', '绿|lǜ||green', '谢谢|xiè xie||thanks', '茶|chá||tea']

/** Each of some words laid out in one way. */
const laidOut = (words: string[], line: (word: string, reading: string, clue: string) => string) =>
  words
    .map((text) => text.split('|'))
    .map(([word = '', reading = '', , clue = '']) => line(word, reading, clue))
    .join('\n')

describe.each([
  ['ja', JAPANESE],
  ['zh', CHINESE],
])('a reading in %s', (language, words) => {
  it.each<[string, string, Parameters<typeof laidOut>[1]]>([
    ['a.txt', '', (word, reading, clue) => `${word} (${reading}) - ${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word}（${reading}）：${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word}【${reading}】 ${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word}[${reading}]\t${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word} ${reading} - ${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word} ${reading} ${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word}\u3000${reading}\u3000${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word} - ${reading} - ${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word}\t(${reading}) ${clue}`],
    ['a.txt', '', (word, reading, clue) => `${word}\t${word}[${reading}]\t${clue}`],
    ['a.txt', '# format: hangman\n', (word, reading, clue) => `${word} (${reading}) | ${clue}`],
    ['a.csv', '', (word, reading, clue) => `${word},${reading},${clue}`],
    ['a.csv', '', (word, reading, clue) => `${word},${clue},${reading}`],
    ['a.csv', 'Reading,Word,Meaning\n', (word, reading, clue) => `${reading},${word},${clue}`],
    ['a.html', '', (word, reading, clue) => `<p><ruby>${word}<rt>${reading}</rt></ruby> - ${clue}`],
    ['a.txt', '#html:true\n', (word, reading, clue) => `<ruby>${word}<rt>${reading}</rt></ruby>\t${clue}`],
  ])('is found in layout %#', async (name, heading, line) => {
    const list = await readText(heading + laidOut(words, line), name)
    expect(list.entries.map(brief)).toEqual(words)
    expect(list.language).toBe(language)
  })

  it.each([' ', '\t', ',', ' - '])('is no clue when only "%s" sets it off', async (between) => {
    const list = await readText(laidOut(words, (word, reading) => word + between + reading))
    expect(list.entries.map(brief)).toEqual(words.map((text) => text.replace(/[^|]+$/, '')))
  })

  it('survives packing and our own format', async () => {
    const list = await readText(laidOut(words, (word, reading, clue) => `${word} (${reading}) (N5)\t${clue}`))
    expect(list.entries.map(brief)).toEqual(words.map((text) => text.replace('||', '|N5|')))
    expect(entriesOf(packList(list))).toEqual(list.entries)
    expect((await readText(makeWordFile(list))).entries.map(brief)).toEqual(list.entries.map(brief))
    expect(list.letters.join('')).not.toMatch(/\p{sc=Han}/u)
  })
})

it.each([
  ['食[た]べる', '食べる|たべる||'],
  ['食（た）べ物（もの）', '食べ物|たべもの||'],
  ['日本[にほん] 語[ご]', '日本語|にほんご||'],
  ['お 茶[ちゃ]', 'お茶|おちゃ||'],
  ['お茶[ちゃ]', 'お茶|おちゃ||'],
  ['猫 / ねこ', '猫|ねこ||'],
  ['日 (ひ、にち)', '日|ひ|にち|'],
  ['食パン (しょくぱん)', '食パン|しょくぱん||'],
  ['你[nǐ]好[hǎo]', '你好|nǐ hǎo||'],
  ['你好 (ni3hao3)', '你好|nǐhǎo||'],
  ['绿色 (lu:4 se4)', '绿色|lǜ sè||'],
  ['女儿 (nv3er2)', '女儿|nǚ’ér||'],
  ['六 (liu4)', '六|liù||'],
  ['狗 (gou3)', '狗|gǒu||'],
  ['妈妈 (ma1 ma5)', '妈妈|mā ma||'],
  ['哪儿 (nǎr)', '哪儿|nǎr||'],
  ['北京 (Běijīng)', '北京|Běijīng||'],
  ['勉強(する)', '勉強||する|'],
  ['静か (な)', '静か||な|'],
  ['猫 (neko)', '猫||neko|'],
  ['人 (man)', '人||man|'],
  ['咖啡 (café)', '咖啡||café|'],
  ['食べる (どうし)', '食べる||どうし|'],
])('reads %s as %s', async (cell, expected) => {
  expect((await readText(`${cell} | `, 'a.txt', { separator: 'pipe' })).entries.map(brief)).toEqual([
    expected,
  ])
})

it('takes a syllable with no tone only from a list in pinyin', async () => {
  const list = await readText('Hanzi,Pinyin,English\n的,de,of\n猫,mao,cat', 'a.csv')
  expect(list.entries.map(brief)).toEqual(['的|de||of', '猫|mao||cat'])
})

it('leaves a translation that looks like pinyin, and a clue in our own format', async () => {
  expect((await readText('茶 - té\n猫 - gato\n水 - agua')).entries.map(brief)[0]).toBe('茶|||té')
  expect((await readText('# format: hangman\n猫 | どうぶつ')).entries.map(brief)).toEqual(['猫|||どうぶつ'])
})

it('keeps the second reading of a word as another form', async () => {
  const { entries } = await readText('日 (ひ) - sun\n日 (にち) - day')
  expect(entries).toMatchObject([{ word: '日', reading: 'ひ', also: ['にち'], clue: 'sun; day' }])
})

it('drops a reading that no longer fits a corrected word', async () => {
  const corrections = [{ text: '猫 (ねこ)', word: 'ネコ' }]
  expect((await readText('猫 (ねこ)', 'a.txt', { corrections })).entries.map(brief)).toEqual(['ネコ|||'])
})

it('finds the ruby of a Word document', async () => {
  const run = (text: string) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`
  const ruby = (base: string, above: string) =>
    `<w:r><w:ruby><w:rt>${run(above)}</w:rt><w:rubyBase>${run(base)}</w:rubyBase></w:ruby></w:r>`
  const body = `<w:p>${ruby('食', 'た')}${run('べる - eat')}</w:p><w:p>${ruby('猫', 'ねこ')}${run(' - cat')}</w:p>`
  expect((await readBytes(docx(body), 'a.docx')).entries.map(brief)).toEqual([
    '食べる|たべる||eat',
    '猫|ねこ||cat',
  ])
})
