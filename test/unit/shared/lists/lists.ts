import { lettersOf } from '../../../../shared/letters/graphemes'
import type { OpenList } from '../../../../shared/lists/library'
import { packList } from '../../../../shared/lists/packed-list'
import type { Entry, WordList } from '../../../../shared/import/word-list'

/** An English list of these entries. */
export const wordListOf = (entries: Entry[]): WordList => ({
  title: 'Words',
  language: 'en',
  accents: 'relaxed',
  encoding: 'utf-8',
  entries,
  skipped: [],
  letters: lettersOf(entries.map(({ word }) => word).join(' ')),
  layout: { isText: true, columns: [''], wordColumn: 0, clueColumn: null, sheets: [], sheet: 0 },
  doubts: [],
  sections: [],
})

/** An open list of these words. */
export const openListOf = (words: string[], id = 'file-words'): OpenList => ({
  ...packList(wordListOf(words.map((word) => ({ word })))),
  id,
  origin: 'file',
  stamp: '',
  choices: null,
})
