import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { CLUED_LANGUAGES, CLUED_TOPICS } from '../../../shared/lists/bundled-languages'
import { parseWordFile } from '../../../shared/import/parse'
import { bundledLists, cluedLists, listNamed, pictureLists } from './bundled-lists'

const repeats = (values: unknown[]) => {
  const seen = new Set()
  return values.filter((value) => seen.has(value) || !seen.add(value))
}

const wordsOf = (name: string) => listNamed(name).entries.map(({ word }) => word)

describe.each(bundledLists)('$language/$file', ({ file, language, bytes, text, setting, entries }) => {
  it('is tidy UTF-8 that names its format, title and language', () => {
    expect(file).toMatch(/^[a-z-]+\.txt$/)
    expect(text).toBe(text.normalize('NFC'))
    expect(text).not.toMatch(/[\r\t\uFEFF\uFFFD]| $|^ /m)
    expect(setting('format')).toBe('hangman')
    expect(setting('title')).toBeTruthy()
    expect(setting('language')).toBe(language)
  })

  it('says that it is model-written, or points to notices that exist', () => {
    const notices = text.match(/licenses\/[\w-]+\.txt/g) ?? []
    const missing = notices.filter((path) => !existsSync(new URL(`../../../resources/${path}`, import.meta.url)))
    expect(text).toMatch(/^# .*(model-written|licenses\/)/m)
    expect(missing).toEqual([])
  })

  it('repeats no word and no clue', () => {
    expect(repeats(entries.map(({ word }) => word.toLocaleLowerCase(language)))).toEqual([])
    expect(repeats(entries.flatMap(({ clue }) => clue ?? []))).toEqual([])
  })

  it('loads whole, with nothing skipped and no doubts', async () => {
    const result = await parseWordFile(bytes, { name: file })
    if (!result.ok) throw new Error(JSON.stringify(result))
    expect(result.value).toMatchObject({ title: setting('title'), language, skipped: [], doubts: [] })
    expect(result.value.entries.map(({ word, reading, clue }) => ({ word, reading, clue }))).toEqual(entries)
  })
})

describe('the collection', () => {
  it('has no two lists with one base name or one title', () => {
    expect(repeats(bundledLists.map(({ name }) => name))).toEqual([])
    expect(repeats(bundledLists.map(({ setting }) => setting('title')))).toEqual([])
  })

  it.each([
    { name: 'computer-science', least: 100, lives: undefined },
    { name: 'hard-words', least: 150, lives: '10' },
    { name: 'phrases', least: 100, lives: '5' },
    { name: 'dictionary', least: 15_000, lives: undefined },
    { name: 'daily-words', least: 750, lives: undefined },
  ])('has $name with $least entries or more', ({ name, least, lives }) => {
    expect(listNamed(name).entries.length).toBeGreaterThanOrEqual(least)
    expect(listNamed(name).setting('lives')).toBe(lives)
  })

  it('gives every Japanese word in kanji a reading in kana', () => {
    const words = bundledLists.flatMap(({ language, entries }) => (language === 'ja' ? entries : []))
    const inKanji = words.filter(({ word }) => /\p{sc=Han}/u.test(word))
    expect(inKanji.length).toBeGreaterThan(50)
    expect(inKanji.filter(({ reading = '' }) => !/^[ぁ-ゖァ-ー]+$/.test(reading))).toEqual([])
  })

  it('gives every Chinese word its pinyin, with a syllable for each character', () => {
    const words = bundledLists.flatMap(({ language, entries }) => (language === 'zh' ? entries : []))
    expect(words.length).toBeGreaterThan(250)
    expect(words.filter(({ word, reading }) => reading?.split(' ').length !== word.length)).toEqual([])
  })

  it('has five words for a quick try', () => {
    expect(wordsOf('quick-try')).toHaveLength(5)
  })

  it('has twelve or more English themes of fifty entries or more', () => {
    const themes = cluedLists.filter(({ language, entries }) => language === 'en' && entries.length >= 50)
    expect(themes.length).toBeGreaterThanOrEqual(12)
  })

  it.each(CLUED_LANGUAGES)('has first words and four themes of fifty entries or more in %s', (language) => {
    const lists = cluedLists.filter((list) => list.language === language && list.entries.length >= 50)
    expect(lists.map(({ name }) => name).sort()).toEqual(CLUED_TOPICS.map((topic) => `${topic}-${language}`).sort())
    expect(listNamed(`first-words-${language}`).setting('lives')).toBe('10')
  })

  it('has four picture lists in each of twelve or more languages', () => {
    const languages = [...new Set(pictureLists.map(({ language }) => language))]
    const expected = languages.flatMap((language) =>
      ['animals', 'food', 'things', 'travel'].map((theme) =>
        language === 'en' ? `${theme}-pictures` : `${theme}-pictures-${language}`,
      ),
    )
    expect(languages.length).toBeGreaterThanOrEqual(12)
    expect(pictureLists.map(({ name }) => name).sort()).toEqual(expected.sort())
  })

  it('has only lower-case words of three letters or more in the dictionary', () => {
    expect(wordsOf('dictionary').filter((word) => !/^[a-z]{3,}$/.test(word))).toEqual([])
  })
})

describe('the daily words', () => {
  it('are all in the dictionary, which the coach judges them by', () => {
    const known = new Set(wordsOf('dictionary'))
    expect(wordsOf('daily-words').filter((word) => !known.has(word))).toEqual([])
  })

  it('have five to ten letters and no clue', () => {
    const { entries } = listNamed('daily-words')
    expect(entries.filter(({ word, clue }) => clue || !/^[a-z]{5,10}$/.test(word))).toEqual([])
  })

  // Players on different releases get the same word on a date only while this list stays the same.
  it('never change', () => {
    const checksum = createHash('sha256').update(wordsOf('daily-words').join('\n')).digest('hex')
    expect(checksum).toBe('f44c476d89fe41e86e7627f434b1662d93e7b264969407a417e1e87258165eeb')
  })
})
