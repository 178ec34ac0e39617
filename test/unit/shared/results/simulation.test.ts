import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { createRandom, shuffled } from '../../../../shared/game/random'
import { addDays } from '../../../../shared/results/dates'
import { wordsStanding } from '../../../../shared/results/progress'
import { TestApp } from '../game/session/test-app'
import { openListOf } from '../lists/lists'

const DAYS = 14
const ROUNDS_A_DAY = 100
const BY_FREQUENCY = { en: 'esiarntolcdupmghbyfvkwzxqj', es: 'aeorilncstdmupbgvfhjzqñxykw' }

function wordsIn(language: 'en' | 'es'): string[] {
  const name = language === 'en' ? 'dictionary' : `dictionary-${language}`
  const lines = readFileSync(`resources/lists/${language}/${name}.txt`, 'utf8').split('\n')
  return shuffled(
    lines.filter((line) => /^\p{Ll}+$/u.test(line)),
    createRandom(7),
  ).slice(0, 300)
}

/**
 * Two weeks of Practice, going on past each day's end. The player types a word that they know. Otherwise they go down
 * the commonest letters, or give up a word that is to be typed whole. With no voice, every word stays Hangman.
 */
function practise(language: 'en' | 'es', words: string[], knows: ReadonlySet<string>, hasVoices: boolean) {
  const app = Object.assign(new TestApp({ lists: [{ ...openListOf(words), language }] }), { hasVoices })
  app.start({ kind: 'practice' })
  for (let day = 0; day < DAYS; day++) {
    app.wakeOn(addDays(app.today, 1))
    for (let round = 0; round < ROUNDS_A_DAY; round++) {
      if (!app.session.play) app.do({ kind: 'command', mode: 'practice', command: 'go-on' })
      const letters = knows.has(app.secret) ? app.secret : BY_FREQUENCY[language]
      if (app.play.round.kind === 'typed') void (knows.has(app.secret) ? app.win() : app.lose())
      for (const letter of letters) if (app.status.outcome === 'playing') app.type(letter)
      app.next()
    }
  }
  const daysMet = (word: string): number =>
    new Set(app.history.filter((answer) => answer.word === word).map(({ day }) => day)).size
  const known = new Set(wordsStanding(app.progressOf('file-words'), 'known'))
  const shareKnown = (some: string[]): number => some.filter((word) => known.has(word)).length / some.length
  return { shareKnown, metTwice: words.filter((word) => daysMet(word) >= 2) }
}

it.each(['en', 'es'] as const)(
  'finds under 5%% Known of a player who guesses by frequency (%s)',
  (language) => {
    const words = wordsIn(language)
    const { shareKnown, metTwice } = practise(language, words, new Set(), false)
    expect(metTwice.length).toBeGreaterThan(50)
    expect(shareKnown(words)).toBeLessThan(0.05)
    expect(shareKnown(metTwice)).toBeLessThan(0.05)
  },
)

it.each([true, false])('tells the half that a player knows from the rest (with a voice: %s)', (hasVoices) => {
  const words = wordsIn('es')
  const knows = new Set(words.filter((_, place) => place % 2 === 0))
  const { shareKnown, metTwice } = practise('es', words, knows, hasVoices)
  const seen = metTwice.filter((word) => knows.has(word))
  expect(seen.length).toBeGreaterThan(30)
  expect(shareKnown(seen)).toBeGreaterThanOrEqual(0.9)
  expect(shareKnown(words.filter((word) => !knows.has(word)))).toBeLessThan(0.05)
})
