import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { newFolder } from './tools.mjs'

const CLASS_SIZE = 30
const MINUTE_MS = 60_000
const DICTIONARY = readFileSync('resources/lists/en/dictionary.txt', 'utf8').match(/^[a-z]+$/gm)

const playerNumber = (index) => ({
  id: `pupil-${index}`,
  name: `Pupil ${index + 1}`,
  className: `Class ${Math.floor(index / CLASS_SIZE) + 1}`,
  colour: ['teal', 'orange', 'purple', 'green'][index % 4],
  picture: ['cat', 'rocket', 'rabbit', 'star', 'turtle'][index % 5],
  isRemoved: false,
})

export function writeWithCopy(folder, name, text) {
  mkdirSync(folder, { recursive: true })
  for (const path of [name, `${name}.bak`]) writeFileSync(join(folder, path), text)
}

export const documentOf = (version, data) => JSON.stringify({ version, data })

export function lineOf(event) {
  const data = JSON.stringify(event)
  return `{"version":1,"sum":"${crc32(data).toString(16).padStart(8, '0')}","data":${data}}\n`
}

export function answerOf(number, at, list, word, misses) {
  const id = number.toString(36).padStart(20, '0')
  const guessing = { language: 'en', accents: 'relaxed', keys: [...new Set(`etaoins${word}`)].join(' ') }
  const result = { mode: 'solo', given: 'letters', won: misses < 7, misses, lives: 7, guessing }
  const when = { id, at, day: new Date(at).toISOString().slice(0, 10) }
  return {
    kind: 'answer',
    ...when,
    ...list,
    word,
    language: 'en',
    roundId: id,
    ...result,
    computer: 'bench',
    order: number,
  }
}

/**
 * A data folder whose players, in classes of 30, have shared some rounds, a minute apart until now. The lists come one
 * after another and have `words` each, and the last is the bundled dictionary. One more player has played nothing.
 */
export function folderWithClass({ players = 300, rounds = 100_000, lists = 1, words = 200 } = {}) {
  const folder = newFolder()
  const all = Array.from({ length: players + 1 }, (_, index) => playerNumber(index))
  const logs = all.map(() => [])
  const firstAt = Date.now() - rounds * MINUTE_MS
  let state = 1
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit
  for (let round = 0; round < rounds; round++) {
    const toGo = lists - 1 - Math.floor((round * lists) / rounds)
    const list = toGo
      ? { listId: `file-${toGo.toString(16).padStart(20, '0')}`, listTitle: `Week ${lists - toGo}` }
      : { listId: 'bundled-dictionary', listTitle: 'English dictionary' }
    const word = DICTIONARY[(toGo * words + below(words)) % DICTIONARY.length]
    logs[round % players].push(lineOf(answerOf(round, firstAt + round * MINUTE_MS, list, word, below(8))))
  }
  for (const [index, player] of all.entries()) {
    const own = join(folder, 'players', player.id)
    writeWithCopy(own, 'player.json', documentOf(1, { player }))
    writeWithCopy(own, 'log.jsonl', logs[index].join(''))
  }
  writeWithCopy(
    folder,
    'players.json',
    documentOf(2, { computer: 'bench', currentId: all[0].id, players: all }),
  )
  // Otherwise the app's first flush would wait for all of this.
  execFileSync('sync')
  return folder
}

/** One player with 50,000 answers over 500 lists. */
export const folderWithVeteran = () => folderWithClass({ players: 1, rounds: 50_000, lists: 500, words: 30 })

/** One player with 100,000 rounds of the dictionary. */
export const folderWithHistory = () => folderWithClass({ players: 1, words: DICTIONARY.length })
