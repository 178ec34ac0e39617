import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { madeUpWords, newFolder } from './tools.mjs'

const CLASS_SIZE = 30
const MINUTE_MS = 60_000

const playerNumber = (index) => ({
  id: index === 0 ? 'first' : `pupil-${index}`,
  name: `Pupil ${index + 1}`,
  className: `Class ${Math.floor(index / CLASS_SIZE) + 1}`,
  colour: ['teal', 'orange', 'purple', 'green'][index % 4],
  picture: ['cat', 'rocket', 'rabbit', 'star', 'turtle'][index % 5],
  isRemoved: false,
})

function writeWithCopy(folder, name, lines) {
  const text = lines.map((line) => `${JSON.stringify({ version: 1, ...line })}\n`).join('')
  mkdirSync(folder, { recursive: true })
  for (const path of [name, `${name}.bak`]) writeFileSync(join(folder, path), text)
}

/** A data folder in which some players, in classes of 30, have shared some rounds of one list, a minute apart until now. */
export function folderWithClass({
  players = 300,
  rounds = 100_000,
  words = madeUpWords(200, 5, 10),
  listId = 'bundled-dictionary',
  listTitle = 'English dictionary',
} = {}) {
  const folder = newFolder()
  const all = Array.from({ length: players }, (_, index) => playerNumber(index))
  const histories = all.map(() => [])
  const firstAt = Date.now() - rounds * MINUTE_MS
  let state = 1
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit
  for (let round = 0; round < rounds; round++) {
    const misses = below(8)
    const result = { word: words[below(words.length)], won: misses < 7, misses, lives: 7 }
    const at = firstAt + round * MINUTE_MS
    histories[round % players].push({ id: `round-${round}`, at, listId, listTitle, mode: 'solo', ...result })
  }
  for (const [index, { id }] of all.entries())
    writeWithCopy(index === 0 ? folder : join(folder, 'players', id), 'history.jsonl', histories[index])
  writeWithCopy(folder, 'players.json', [{ data: { roster: { players: all, currentId: all.at(-1).id } } }])
  return folder
}
