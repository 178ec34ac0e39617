import { load, row } from './tools.mjs'

const ROUNDS = 500
const RULES = { language: 'en', accents: 'relaxed', lives: 7 }
const BY_FREQUENCY = [...'eaiorntslcupdmhgbyfvkwzxqj']

/** Ways to choose a letter, given the guesser's judgement of the board and the letters tried. */
const PLAYERS = {
  'the guesser': ({ best }) => best,
  'a player who takes any of the three likeliest letters': ({ chances }, _, random) =>
    [...chances.keys()].slice(0, 3).at(Math.floor(random() * Math.min(3, chances.size))),
  'one who opens E A O I U, and then plays as the guesser': ({ best }, tried) =>
    [...'eaoiu'].find((key) => !tried.has(key)) ?? best,
  'one who goes by letter frequency, and sees only when a word is certain': ({ count, best }, tried) =>
    count === 1 ? best : BY_FREQUENCY.find((key) => !tried.has(key)),
}

function summaryOf(endings) {
  const counts = new Map()
  for (const { secret } of endings) counts.set(secret, (counts.get(secret) ?? 0) + 1)
  const [word, most] = [...counts].sort((a, b) => b[1] - a[1])[0]
  const wins = (100 * endings.filter(({ outcome }) => outcome === 'won').length) / ROUNDS
  const misses = endings.reduce((sum, { incorrect }) => sum + incorrect, 0) / ROUNDS
  return `wins ${wins.toFixed(0)}%, ${misses.toFixed(1)} misses; ${counts.size} words, at most ${most} times (${word})`
}

/** Seeded rounds of Evil on the English dictionary with seven lives: how often each player wins, and on what words. */
export async function evilPlay() {
  const { DICTIONARY_WORDS: words } = await load('test/unit/shared/game/dictionary.ts')
  const { pickEvilStart, playEvil } = await load('shared/game/evil.ts')
  const { boardOf } = await load('shared/game/fitting.ts')
  const { createRandom } = await load('shared/game/random.ts')
  const { startRound, viewOf } = await load('shared/game/round.ts')
  const { groupByShape, tableOf } = await load('shared/game/word-table.ts')
  const guesser = (await load('shared/guesser/guesser.ts')).createGuesser({ spelling: RULES, list: words })
  const groups = groupByShape(words)
  const tables = new Map([...groups].map(([{ length }, group]) => [length, tableOf(group, length)]))
  const judged = new Map()
  function judge(board, lives) {
    const key = JSON.stringify([board.shown, [...board.tried].sort(), lives])
    return judged.get(key) ?? judged.set(key, guesser.judge(board, lives)).get(key)
  }
  function play(choose, number) {
    const random = createRandom(number)
    let round = startRound({ word: pickEvilStart(groups, random) }, RULES)
    const seed = Math.floor(random() * 2 ** 31)
    while (viewOf(round).outcome === 'playing') {
      const board = boardOf(round)
      const key = choose(judge(board, viewOf(round).livesLeft), board.tried, random)
      round = playEvil(round, { kind: 'letter', key }, tables.get(round.secret.length), seed).round
    }
    return { secret: round.secret, ...viewOf(round) }
  }
  return Object.entries(PLAYERS).map(([name, choose]) =>
    row(
      `Evil against ${name}`,
      summaryOf(Array.from({ length: ROUNDS }, (_, number) => play(choose, number))),
      '',
    ),
  )
}
