import { describe, expect, it } from 'vitest'
import { bundledId } from '../../../../shared/lists/bundled'
import { audienceOf, coverOf, firstEmoji } from '../../../../shared/lists/covers'
import type { ListSummary } from '../../../../shared/lists/library'
import { packList } from '../../../../shared/lists/packed-list'
import { dueLists, playedFirst, shelveBundled, type Viewer } from '../../../../shared/lists/shelving'
import type { WordList } from '../../../../shared/import/word-list'
import { bundledLists } from '../../resources/bundled-lists'

const summary = (id: string, contents = {}): ListSummary => ({
  id,
  origin: 'bundled',
  title: id,
  fileName: id,
  bytes: 1,
  state: 'ready',
  contents: { language: 'en', count: 9, known: 0, stars: 0, due: 0, ...contents },
})
const BUNDLED = bundledLists.map(({ name, language }) => summary(bundledId(name), { language }))

describe('covers', () => {
  it('give every bundled list an audience, and a picture that no other of its language has', () => {
    expect(BUNDLED.filter(({ id }) => !audienceOf(id))).toEqual([])
    const looks = BUNDLED.map((list) => `${list.contents?.language} ${coverOf(list).picture}`)
    expect(new Set(looks).size).toBe(BUNDLED.length)
  })

  it.each([
    [['It purrs', '🐕', '🐈'], '🐕'],
    [['3 + 4', '©', '🐿️ 🌰'], '🐿️'],
    [['🇫🇷'], '🇫🇷'],
    [['👩‍🚒'], '👩‍🚒'],
    [['I like 🐈', undefined], undefined],
  ])('find the first picture among the clues %j', (clues, picture) => {
    const entries = clues.map((clue) => ({ word: 'word', clue }))
    expect(firstEmoji(packList({ entries, skipped: [] } as unknown as WordList))).toBe(picture)
  })

  it('prefer a list’s own picture, and otherwise go by its title alone', () => {
    expect(coverOf(summary('Pets', { emoji: '🐕' })).picture).toBe('🐕')
    expect(coverOf({ id: 'a', title: 'Été' })).toEqual(coverOf({ id: 'b', title: 'Été'.normalize('NFD') }))
    const weeks = [1, 2, 3, 4, 5, 6, 7, 8].map((week) => coverOf({ id: 'a', title: `Week ${week}` }))
    expect(new Set(weeks.map(({ picture }) => picture)).size).toBe(8)
    expect(new Set(weeks.map(({ hue }) => hue)).size).toBe(8)
  })
})

describe('shelves', () => {
  const shelved = (viewer: Viewer) => shelveBundled(BUNDLED, viewer, (a, b) => a.localeCompare(b))

  it.each<[Viewer, string]>([
    [{ homeLanguage: 'en', audience: null, played: [] }, 'en young, en class, en games'],
    [{ homeLanguage: 'en', audience: 'games', played: [] }, 'en games, en young, en class'],
    [{ homeLanguage: 'en', audience: 'spelling', played: [] }, 'en class, en young, en games'],
    [
      { homeLanguage: 'it', audience: 'young', played: ['mine'], playedLanguages: ['ja'] },
      'it young, it class, ja learner, ja class',
    ],
    [
      { homeLanguage: 'es', audience: 'learner', played: [bundledId('food-pictures-it')] },
      'es young, es class, es games, it learner, it class',
    ],
  ])('for %j show %s, fold the other languages away, and hold each list once', (viewer, shown) => {
    const shelves = shelved(viewer)
    const names = shelves.flatMap(({ language, audience, isOtherLanguage }) =>
      isOtherLanguage ? [] : `${language} ${audience}`,
    )
    expect(names.join(', ')).toBe(shown)
    expect(shelves.flatMap(({ lists }) => lists)).toHaveLength(BUNDLED.length)
  })

  it('lead with those that were played from last', () => {
    const shelves = ['ab', 'cd', 'ef', 'gh'].map((name) => ({
      name,
      lists: [...name].map((id) => summary(id)),
    }))
    expect(playedFirst(shelves, ['h', 'gone', 'c', 'h', 'g']).map(({ name }) => name)).toEqual([
      'gh',
      'cd',
      'ab',
      'ef',
    ])
  })

  it('count what is due once for a list that stands on two of them', () => {
    const lists = [summary('a', { due: 2 }), summary('b'), summary('c', { due: 5 }), summary('a', { due: 2 })]
    expect(dueLists(lists).map(({ list, due }) => `${list.id} ${due}`)).toEqual(['c 5', 'a 2'])
  })
})
