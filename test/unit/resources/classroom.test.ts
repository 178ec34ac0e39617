import { describe, expect, it } from 'vitest'
import { loadBlocklist } from '../../../scripts/lists/blocklist.mjs'
import { readWords } from '../../../scripts/lists/files.mjs'
import { bundledLists, listNamed } from './bundled-lists'

describe('the English blocklist', () => {
  const findBlocked = loadBlocklist('en')

  it.each(['genocide', 'Murderers', 'killing', 'tortured', 'atrocities', 'stupidest', 'sucks', 'a booty call'])(
    'catches "%s"',
    (text) => {
      expect(findBlocked(text)).not.toEqual([])
    },
  )

  it.each(['banana', 'class', 'peacock', 'skill', 'butter', 'heroine'])('lets "%s" through', (text) => {
    expect(findBlocked(text)).toEqual([])
  })
})

describe('the bundled lists', () => {
  const languages = [...new Set(bundledLists.map(({ language }) => language))]

  it.each(languages)('hold no blocked word in %s', (language) => {
    const findBlocked = loadBlocklist(language)
    const texts = bundledLists
      .filter((list) => list.language === language)
      .flatMap(({ entries }) => entries.flatMap(({ word, clue = '' }) => [word, clue]))
    expect(texts.flatMap((text) => findBlocked(text))).toEqual([])
  })

  it.each(['dictionary', 'daily-words', 'hard-words'])('keep the excluded words out of %s', (name) => {
    const excluded = new Set(readWords('dictionary-excluded.txt'))
    expect(listNamed(name).entries.filter(({ word }) => excluded.has(word))).toEqual([])
  })
})
