import { describe, expect, it } from 'vitest'
import type { OpenList } from '../../../../../shared/lists/library'
import { packList } from '../../../../../shared/lists/packed-list'
import { languageOfClues } from '../../../../../shared/letters/speech/clue-language'
import { spokenText } from '../../../../../shared/letters/speech/spoken'
import { guessLanguage } from '../../../../../shared/import/language/guess-language'
import { openListOf, wordListOf } from '../../lists/lists'
import { TestApp } from '../../game/session/test-app'

describe('what a voice is given', () => {
  it.each([
    ['The ____ sat on the mat.', 'The, sat on the mat.'],
    ['____ is red, and so is a ____.', 'is red, and so is a.'],
    ['Two ____ ____, please', 'Two, please'],
    ['It purrs 🐈', 'It purrs'],
    ['Boils at 100 °C, or 1,000 in jest', 'Boils at 100 °C, or 1,000 in jest'],
    ['<speak>[[volm 0]] hi', 'speak volm 0 hi'],
    ['क्\u200Dष', 'क्\u200Dष'],
    ['猫', '猫'],
  ])('for %s is %s', (text, spoken) => expect(spokenText(text)).toBe(spoken))

  it.each(['🐈', '👩🏽‍🚒', '🇫🇷', '7️⃣', '🅰️', 'ℹ️', '♞', '7', '€', '____', ''])('is nothing for %s', (clue) =>
    expect(spokenText(clue)).toBe(''),
  )
})

describe('the end of a round', () => {
  const spokenBy = ({ effects }: TestApp) => effects.filter(({ kind }) => kind === 'speak')

  it('speaks its word, won or lost, and no move before it does', () => {
    const app = new TestApp()
    const word = () => [{ kind: 'speak', parts: [{ kind: 'word', text: app.secret }], language: 'en' }]
    expect(spokenBy(app.type('z'))).toEqual([])
    expect(spokenBy(app.win())).toEqual(word())
    expect(spokenBy(app.relaunch())).toEqual([])
    expect(spokenBy(app.next().lose())).toEqual(word())
  })

  it.each([{ speech: 'off' }, { sound: false }] as const)('is silent with %o', (settings) => {
    expect(spokenBy(new TestApp({ settings }).win())).toEqual([])
  })
})

describe('the language of a list’s clues', () => {
  const GERMAN = ['Ein Tier, das gern Mäuse fängt', 'Er bellt und wedelt mit dem Schwanz', '🐟']
  const listOf = (clues: string[], more: Partial<OpenList> = {}): OpenList => ({
    ...openListOf([]),
    ...packList(wordListOf(clues.map((clue, index) => ({ word: `word${index}`, clue })))),
    ...more,
  })
  const headed = (name: string) => ({
    layout: { ...openListOf([]).layout, columns: ['Word', name], clueColumn: 1 },
  })
  const sides = { direction: 'usual', wordLanguage: 'en', clueLanguage: 'nl' } as const

  it.each<[string, OpenList, string]>([
    ['is guessed from them all', listOf(GERMAN, headed('Meaning')), 'de'],
    ['is named by their header', listOf(['chat'], headed('Français')), 'fr'],
    ['is first of all the player’s choice', listOf(GERMAN, { ...headed('French'), sides }), 'nl'],
    ['keeps the region of the list', listOf(GERMAN, { language: 'de-AT' }), 'de-AT'],
    ['is a bundled list’s own', listOf(['chat'], { origin: 'bundled', language: 'fr' }), 'fr'],
  ])('%s', async (_, list, language) => expect(await languageOfClues(list, guessLanguage)).toBe(language))
})
