import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createRater, DIFFICULTIES } from '../../../../shared/game/difficulty'
import { createRandom } from '../../../../shared/game/random'
import { deal, summaryWhenUsedUp, type Deck, type DealOptions } from '../../../../shared/game/deck'
import { NO_PROGRESS, progressAfter, type PassResult } from '../../../../shared/results/progress'
import { DICTIONARY_WORDS } from './dictionary'
import { openListOf } from '../lists/lists'
import { answerAt, START } from '../results/events'

const deckOf = (
  words: string[],
  { played = [] as string[], missed = [] as string[] } = {},
  id?: string,
): Deck => ({
  list: openListOf(words, id),
  progress: {
    ...NO_PROGRESS,
    pass: new Map(
      [...played, ...missed].map((word): [string, PassResult] => [
        word,
        missed.includes(word) ? 'missed' : 'won',
      ]),
    ),
  },
})

/** The words dealt in so many rounds, of which those that `loses` picks are lost. */
function playRounds(
  start: Deck[],
  rounds: number,
  options: Partial<DealOptions> = {},
  loses = (round: number) => round < 0,
) {
  const dealt: string[] = []
  const random = createRandom(1)
  let decks = start
  for (let round = 0; round < rounds; round++) {
    const { card, decks: next } = deal(decks, {
      difficulty: null,
      avoid: dealt.slice(-1),
      random,
      ...options,
    })
    const answer = answerAt(START + round, {
      listId: card.list.id,
      word: card.entry.word,
      won: !loses(round),
    })
    decks = next.map((deck) => ({ ...deck, progress: progressAfter(deck.progress, deck.list, answer) }))
    dealt.push(card.entry.word)
  }
  return { dealt, decks }
}

const TEN = [...'abcdefghij']

it('repeats no word until mixed lists are used up, and none twice running', () => {
  const lists = fc.array(fc.subarray(TEN, { minLength: 2 }), { minLength: 1, maxLength: 3 })
  fc.assert(
    fc.property(lists, fc.nat(), (lists, seed) => {
      const all = [...new Set(lists.flat())].sort()
      const decks = lists.map((words, index) => deckOf(words, {}, `file-${index}`))
      const { dealt } = playRounds(
        decks,
        all.length * 3,
        { random: createRandom(seed) },
        (round) => round % 3 === 0,
      )
      for (const pass of [0, 1, 2])
        expect(dealt.slice(pass * all.length, (pass + 1) * all.length).sort()).toEqual(all)
      expect(dealt.filter((word, index) => word === dealt[index - 1])).toEqual([])
    }),
  )
})

it('deals a lone word again', () => expect(playRounds([deckOf(['cat'])], 2).dealt).toEqual(['cat', 'cat']))

it('starts the next pass with the words that were missed', () => {
  const { dealt } = playRounds([deckOf(TEN)], 11, {}, (round) => round === 4)
  expect(dealt[10]).toBe(dealt[4])
})

describe('difficulty', () => {
  const words = DICTIONARY_WORDS.filter((_, index) => index % 100 === 0)
  const rate = createRater(openListOf(words))
  const at = (level: string): string[] => DICTIONARY_WORDS.filter((word) => rate(word) === level)

  it.each(DIFFICULTIES)('deals every %s word and no other', (difficulty) => {
    const wanted = words.filter((word) => rate(word) === difficulty)
    expect(playRounds([deckOf(words)], wanted.length, { difficulty }).dealt.sort()).toEqual(wanted.sort())
  })

  it('goes by the guesser of a deck, on later passes too', () => {
    const deck = { ...deckOf([...words, 'tea']), missesOn: (word: string) => (word === 'tea' ? 9 : 0) }
    const first = deal([{ ...deck, progress: deckOf([], { played: ['tea'] }).progress }], {
      difficulty: 'hard',
      avoid: [],
      random: createRandom(1),
    })
    expect([first.card.entry.word, first.decks[0]?.missesOn]).toEqual(['tea', deck.missesOn])
  })

  it('does not filter a small list', () => {
    expect(playRounds([deckOf(['jazz', 'tea'])], 2, { difficulty: 'hard' }).dealt.sort()).toEqual([
      'jazz',
      'tea',
    ])
  })

  it('plays a list with no such word whole, and says so', () => {
    const start = [deckOf(at('easy').slice(0, 100))]
    expect(deal(start, { difficulty: 'hard', avoid: [], random: createRandom(1) }).unfiltered).toBe(true)
    const { decks } = playRounds(start, 100, { difficulty: 'hard' }, (round) => round === 0)
    expect(summaryWhenUsedUp(start, 'hard', createRandom(1))).toBeUndefined()
    expect(summaryWhenUsedUp(decks, 'hard', createRandom(1))?.missed).toHaveLength(1)
  })

  it('keeps the place in the other levels when one starts again', () => {
    const easy = at('easy').slice(0, 100)
    const deck = deckOf([...easy, 'jazz'], { played: [...easy, 'jazz'], missed: ['jazz'] })
    expect(summaryWhenUsedUp([deck], 'easy', createRandom(1))?.missed).toEqual([])
    const { decks } = deal([deck], { difficulty: 'easy', avoid: [], random: createRandom(1) })
    expect(decks[0]?.progress.pass).toEqual(new Map([['jazz', 'missed']]))
  })
})

it.each([
  [['cat'], undefined],
  [['cat', 'dog', 'gone'], ['cat']],
])('after %j offers %j again', (played, offered) => {
  const deck = deckOf(['cat', 'dog'], { played, missed: ['cat', 'gone'] })
  expect(summaryWhenUsedUp([deck], null, createRandom(1))?.missed.map(({ entry }) => entry.word)).toEqual(
    offered,
  )
})
