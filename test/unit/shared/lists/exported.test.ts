import { expect, it } from 'vitest'
import type { WordList } from '../../../../shared/import/word-list'
import type { Direction } from '../../../../shared/lists/direction'
import { fileAsPlayed } from '../../../../shared/lists/exported'
import type { OpenList } from '../../../../shared/lists/library'
import { packList } from '../../../../shared/lists/packed-list'

function exported(direction: Direction, isWhole: boolean): string[] | undefined {
  const entries = [{ word: 'le chat', clue: 'the cat', section: 'Animaux' }]
  const sections = [
    { name: 'Animaux', isChosen: true },
    { name: 'Verbes', isChosen: isWhole },
  ]
  const read = { title: 'Ferme', language: 'fr', accents: 'relaxed', skipped: [], sections, entries }
  const sides = { direction, wordLanguage: 'fr', clueLanguage: 'en' }
  const list = { ...packList(read as unknown as WordList), sides } as OpenList
  return fileAsPlayed(list)?.text.match(/^(# (language|section)|[^#\n]).*/gm) ?? undefined
}

it('exports the chosen sections, the way round that they are played', () => {
  expect(exported('usual', false)).toEqual(['# language: fr', '# section: Animaux', 'le chat | the cat'])
  expect(exported('reversed', true)).toEqual(['# language: en', '# section: Animaux', 'the cat | le chat'])
})

it('leaves a whole list to be exported as it was typed', () => {
  expect([exported('usual', true), exported('mixed', true)]).toEqual([undefined, undefined])
})
