// Reads a data folder from outside the app, for the tests and benchmarks.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** @param {string} path */
const dataIn = (path) => JSON.parse(readFileSync(path, 'utf8')).data

/**
 * The folder of one player, or else of the one who is playing.
 * @param {string} data
 * @param {string} [id]
 */
export const playerFolder = (data, id = dataIn(join(data, 'players.json')).currentId) =>
  join(data, 'players', id)

/**
 * The finished rounds in a player's log, without a line that a kill has torn.
 * @param {string} data
 * @param {string} [id]
 * @returns {import('../../shared/results/events').Answer[]}
 */
export function answersIn(data, id) {
  const path = join(playerFolder(data, id), 'log.jsonl')
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []
  return lines.map((line) => JSON.parse(line).data).filter(({ kind }) => kind === 'answer')
}
