import { randomBelow, type Random } from '../engine/random'
import { DEFAULT_LIVES, startRound, viewOf, type Round } from '../engine/round'
import type { Spelling } from '../letters/alphabet'
import { keyboardFor } from '../letters/keyboard'
import type { Game, Play, Score } from '../state/game'
import type { RoundRecord } from '../state/progress'
import type { Settings } from '../state/settings'
import type { Entry } from '../wordfile/word-list'
import { scoreDuel } from './duel'
import { MODES } from './modes'

/** Where a secret comes from: a list, or just a language when a player typed it. */
export interface Source extends Spelling {
  id?: string
  title?: string
  lives?: number
  letters: readonly string[]
}

export type PlayOptions = Pick<Settings, 'lives' | 'timer'>

/** The on-screen keys for a secret. */
export const keysFor = (secret: string, source: Source, seed: number): string[] =>
  keyboardFor({ spelling: source, listLetters: source.letters, secret, seed })

/** A new round. The player's choice of lives comes before the list's. */
export function startPlay(entry: Entry, source: Source, options: PlayOptions, random: Random): Play {
  const { id, title = '', language, accents } = source
  const seed = randomBelow(2 ** 32, random)
  return {
    id: `${seed.toString(36)}-${randomBelow(2 ** 32, random).toString(36)}`,
    ...(id ? { list: { id, title } } : {}),
    round: startRound(entry, { lives: options.lives ?? source.lives ?? DEFAULT_LIVES, language, accents }),
    keys: keysFor(entry.word, source, seed),
    secondsLeft: options.timer,
  }
}

function scored(score: Score, round: Round): Score {
  const { outcome, incorrect } = viewOf(round)
  const misses = score.misses + incorrect
  return outcome === 'won'
    ? { ...score, wins: score.wins + 1, streak: score.streak + 1, misses }
    : { ...score, losses: score.losses + 1, streak: 0, misses }
}

/** The game with this as its current play. */
export function withPlay(game: Game, play: Play): Game {
  return { ...game, play, daily: game.mode.kind === 'daily' ? { date: game.mode.date, play } : game.daily }
}

/** The game with the round that has just ended counted in its scores. */
export function withResult(game: Game, round: Round): Game {
  const { mode } = game
  if (mode.kind === 'duel') return { ...game, mode: scoreDuel(mode, viewOf(round).outcome === 'won') }
  return MODES[mode.kind].personal ? { ...game, score: scored(game.score, round) } : game
}

/** The history's record of the round that has just ended, unless it stays out of the statistics. */
export function recordOf({ mode, play }: Game, at: number): RoundRecord | undefined {
  if (!play?.list || !MODES[mode.kind].personal) return undefined
  const { id, list, round } = play
  const { outcome, incorrect } = viewOf(round)
  const result = { word: round.secret, won: outcome === 'won', misses: incorrect, lives: round.rules.lives }
  return { id, at, listId: list.id, listTitle: list.title, mode: mode.kind, ...result }
}
