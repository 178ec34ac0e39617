import { describe, expect, it } from 'vitest'
import { bundledId } from '../../../../shared/lists/bundled'
import { audienceOf, coverOf, firstEmoji } from '../../../../shared/lists/covers'
import type { ListSummary } from '../../../../shared/lists/library'
import { packList } from '../../../../shared/lists/packed-list'
import { dueLists, shelveBundled, type Viewer } from '../../../../shared/lists/shelving'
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
    [{ homeLanguage: 'en', audience: null }, 'en young, en class, en games, ar learner'],
    [{ homeLanguage: 'en', audience: 'games' }, 'en games, en young, en class, ar learner'],
    [{ homeLanguage: 'it', audience: 'young' }, 'it young, en learner, en class, en games'],
    [
      { homeLanguage: 'es', audience: 'learner', playedLanguage: 'fr' },
      'es young, es class, es games, fr learner',
    ],
  ])('for %j begin with %s, and hold each list once', (viewer, first) => {
    const shelves = shelved(viewer)
    const names = shelves.map(({ language, audience }) => `${language} ${audience}`)
    expect(names.slice(0, 4).join(', ')).toBe(first)
    expect(shelves.flatMap(({ lists }) => lists)).toHaveLength(BUNDLED.length)
  })

  it('count what is due once for a list that stands on two of them', () => {
    const lists = [summary('a', { due: 2 }), summary('b'), summary('c', { due: 5 }), summary('a', { due: 2 })]
    expect(dueLists(lists).map(({ list, due }) => `${list.id} ${due}`)).toEqual(['c 5', 'a 2'])
  })
})
