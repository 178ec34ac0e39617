import * as v from 'valibot'
import { expect, it } from 'vitest'
import { bundledId } from '../../../../shared/lists/bundled'
import { homeLanguage, LIST_LANGUAGES } from '../../../../shared/lists/bundled-languages'
import { DEFAULT_SETTINGS, SettingsSchema } from '../../../../shared/players/settings'
import {
  FIRST_START,
  languagesToLearn,
  listOf,
  NEW_PLAYER,
  PRESETS,
} from '../../../../shared/players/presets'
import { bundledLists } from '../../resources/bundled-lists'

const STARTS = Object.entries({ ...PRESETS, first: FIRST_START })

it('knows every language that has lists', () => {
  expect(LIST_LANGUAGES).toEqual([...new Set(bundledLists.map(({ language }) => language))].sort())
})

it.each(STARTS)('%s has valid settings, and a list in each language', (_name, preset) => {
  const languageById = new Map(bundledLists.map(({ name, language }) => [bundledId(name), language]))
  expect(v.is(SettingsSchema, { ...DEFAULT_SETTINGS, ...preset.settings })).toBe(true)
  expect(LIST_LANGUAGES.map((language) => languageById.get(listOf(preset, language)))).toEqual(LIST_LANGUAGES)
})

it.each([
  ['en', 'animals countries dictionary'],
  ['es', 'animals-es space-es dictionary-es'],
  ['de', 'animals-de space-de dictionary-de'],
  ['it', 'animals-it space-it things-pictures-it'],
  ['nl', 'animals-pictures-nl travel-pictures-nl things-pictures-nl'],
])('starts on written clues and a dictionary if %s has them', (language, names) => {
  const lists = [FIRST_START, PRESETS.class, PRESETS.games].map((preset) => listOf(preset, language))
  expect(lists).toEqual(names.split(' ').map(bundledId))
})

it('keeps the coach from children alone', () => {
  expect(STARTS.filter(([, { settings }]) => settings.coach === false).map(([name]) => name)).toEqual([
    'young',
    'spelling',
  ])
})

it('leaves a new player nothing of a young reader’s settings, and all of the computer’s', () => {
  const computer = { ...DEFAULT_SETTINGS, theme: 'dark', language: 'fr', voices: { fr: 'Amélie' } }
  const young = { ...computer, ...PRESETS.young.settings, audience: 'young', companion: 'dragon', timer: 30 }
  expect({ ...young, ...NEW_PLAYER }).toEqual({ ...computer, scene: 'balloons', isNew: true })
})

it('starts only word games on the gallows', () => {
  const onGallows = STARTS.filter(
    ([, { settings }]) => (settings.scene ?? DEFAULT_SETTINGS.scene) === 'gallows',
  )
  expect(onGallows.map(([name]) => name)).toEqual(['games'])
})

it.each([
  [['es-419', 'en'], 'es', 'en'],
  [['en-GB', 'fr'], 'en', 'es'],
  [['pt_BR.UTF-8'], 'pt', 'en'],
  [['zh-Hans-CN'], 'zh', 'en'],
  [['fi', 'sv-FI'], 'sv', 'en'],
  [['frr'], 'en', 'en'],
  [['C', 'POSIX', 'en-US'], 'en', 'es'],
  [[], 'en', 'es'],
])('on a system that speaks %j, plays in %s and teaches %s', (system, home, learnt) => {
  const { offered, likeliest } = languagesToLearn(system)
  expect([homeLanguage('system', system), likeliest]).toEqual([home, learnt])
  expect(offered).toContain(learnt)
})

it('does not offer to teach the system’s language, and lets a chosen language come first', () => {
  expect(languagesToLearn(['de-AT']).offered).not.toContain('de')
  expect(homeLanguage('fr', ['de-AT'])).toBe('fr')
})
