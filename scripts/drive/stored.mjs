// Reads a data folder from outside the app, for the tests and benchmarks.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** @param {string} path */
const dataIn = (path) => JSON.parse(readFileSync(path, 'utf8')).data

/**
 * The data of each line of a file, without a last one that a kill has torn.
 * @param {string} path
 */
function linesIn(path) {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []
  return lines.map((line) => JSON.parse(line).data)
}

/**
 * The folder of one player, or else of the one who is playing.
 * @param {string} data
 * @param {string} [id]
 */
export const playerFolder = (data, id = dataIn(join(data, 'players.json')).currentId) =>
  join(data, 'players', id)

/**
 * The finished rounds in a player's log.
 * @param {string} data
 * @param {string} [id]
 * @returns {import('../../shared/results/events').Answer[]}
 */
export function answersIn(data, id) {
  return linesIn(join(playerFolder(data, id), 'log.jsonl')).filter(({ kind }) => kind === 'answer')
}

/**
 * The session of the player who is playing, with the moves of its round.
 * @param {string} data
 * @returns {import('../../shared/game/session/session').Session}
 */
export function sessionIn(data) {
  const session = dataIn(join(playerFolder(data), 'game.json'))
  const moved = linesIn(join(playerFolder(data), 'moves.jsonl')).at(-1)
  const isLater =
    moved && moved.id === session.play?.id && moved.round.moves.length > session.play.round.moves.length
  return isLater ? { ...session, play: moved } : session
}
