import * as v from 'valibot'
import { fitsAnswers, inCells, solvedAs } from './told'
import { randomBelow } from '../../game/random'
import { DEFAULT_LIVES } from '../../game/round'
import { createAlphabet } from '../../letters/alphabet'
import type { AskedRound } from '../../game/rounds/asked'
import { statusOf, withoutLastMove } from '../../game/rounds/rounds'
import type { Play } from '../../game/session/play'
import { ALONE, UNCHANGED, type Dealt, type Game, type DealContext, type ModeDefinition } from '../definition'
import { CountSchema, LanguageSchema } from '../../game/schemas'

const TaughtSchema = v.object({ word: v.string(), language: LanguageSchema })
export type Taught = v.InferOutput<typeof TaughtSchema>

const ComputerSchema = v.object({
  kind: v.literal('computer'),
  /** That of the last round. */
  language: v.optional(LanguageSchema),
  /** Of the rounds before the one in hand, whose answers can still change. */
  points: v.object({ player: CountSchema, computer: CountSchema }),
  /** The words that the player has asked it to remember, latest first. */
  taught: v.array(TaughtSchema),
  /** The keys whose answers were taken back, latest first. It asks for them before any other. */
  takenBack: v.array(v.string()),
  /** The player's word, once it has lost and been told. */
  told: v.optional(v.string()),
})
export type Computer = v.InferOutput<typeof ComputerSchema>

export type ComputerCommand =
  | { kind: 'begin'; shape: string; language: string }
  | { kind: 'take-back'; key: string }
  /** The player tells the word after a loss, or confirms the one that the computer has in mind. */
  | { kind: 'tell' | 'confirm'; word: string }
  | ({ kind: 'remember' | 'forget' } & Taught)
  | { kind: 'abandon' }

export type AskedPlay = Play & { round: AskedRound }

export const NEW_COMPUTER: Computer = {
  kind: 'computer',
  points: { player: 0, computer: 0 },
  taught: [],
  takenBack: [],
}

const isAsked = (play: Play | null): play is AskedPlay => play?.round.kind === 'asked'

const isSame = (a: Taught, b: Taught): boolean =>
  a.language === b.language && a.word.toLocaleLowerCase(a.language) === b.word.toLocaleLowerCase(b.language)

/** Whether the player has had a word remembered. */
export const remembers = ({ taught }: Computer, word: Taught): boolean =>
  taught.some((other) => isSame(other, word))

/** The remembered words that have a round's language and shape, as its cells would hold them. */
export const taughtWordsFor = ({ taught }: Computer, round: AskedRound): string[] =>
  taught.flatMap(({ word, language }) =>
    language === round.rules.language ? (inCells(word, round)?.join('') ?? []) : [],
  )

/** The key whose answer was taken back and is still owed, if there is one. */
export const owedKey = ({ takenBack }: Computer, { moves }: AskedRound): string | undefined =>
  takenBack.find((key) => !moves.some((move) => move.key === key))

/** The points with the round in hand. Nobody gets one for a round that was lost to a wrong answer. */
export function pointsOf({ mode: { points, told }, play }: Game<Computer>): Computer['points'] {
  if (!isAsked(play)) return points
  const { outcome } = statusOf(play.round)
  if (outcome === 'won') return { ...points, computer: points.computer + 1 }
  const isFair = outcome === 'lost' && (told === undefined || fitsAnswers(told, play.round))
  return isFair ? { ...points, player: points.player + 1 } : points
}

function untold(mode: Computer): Computer {
  const rest = { ...mode }
  delete rest.told
  return rest
}

const leaveRound = (game: Game<Computer>): Game<Computer> => ({
  mode: { ...untold(game.mode), points: pointsOf(game), takenBack: [] },
  play: null,
})

/** The computer has the lives that the player has. */
function begin(
  mode: Computer,
  shape: string,
  language: string,
  { settings, random }: DealContext,
): Game<Computer> {
  const rules = {
    language,
    accents: 'relaxed',
    lives: settings.lives ?? DEFAULT_LIVES,
  } as const
  const id = randomBelow(2 ** 48, random).toString(36)
  const keys = [...createAlphabet(rules).keys]
  return {
    mode: { ...mode, language },
    play: { id, round: { kind: 'asked', shape, rules, moves: [] }, keys, secondsLeft: null },
  }
}

function takeBack(mode: Computer, play: AskedPlay, key: string): Dealt<Computer> {
  const moves = play.round.moves.filter((move) => move.key !== key)
  if (moves.length === play.round.moves.length) return UNCHANGED
  const takenBack = [...new Set([key, ...mode.takenBack])]
  return { mode: { ...untold(mode), takenBack }, play: { ...play, round: { ...play.round, moves } } }
}

function confirm(mode: Computer, play: AskedPlay, word: string, { settings }: DealContext): Dealt<Computer> {
  const round = statusOf(play.round).outcome === 'playing' && solvedAs(word, play.round)
  if (!round) return UNCHANGED
  return { mode, play: { ...play, round }, effects: settings.sound ? [{ kind: 'sound', name: 'win' }] : [] }
}

function command(
  { mode, play }: Game<Computer>,
  told: ComputerCommand,
  dealing: DealContext,
): Dealt<Computer> {
  if (told.kind === 'remember' || told.kind === 'forget') {
    const { word, language } = told
    const others = mode.taught.filter((other) => !isSame(other, told))
    return {
      mode: { ...mode, taught: told.kind === 'forget' ? others : [{ word, language }, ...others] },
      play,
    }
  }
  if (!isAsked(play))
    return told.kind === 'begin' ? begin(mode, told.shape, told.language, dealing) : UNCHANGED
  if (told.kind === 'abandon') return leaveRound({ mode, play })
  if (told.kind === 'take-back') return takeBack(mode, play, told.key)
  if (told.kind === 'confirm') return confirm(mode, play, told.word, dealing)
  const isAboutAWord = told.kind === 'tell' && statusOf(play.round).outcome === 'lost'
  return isAboutAWord ? { mode: { ...mode, told: told.word }, play } : UNCHANGED
}

/** The player thinks of a word, and the computer asks for its letters. Until it has a shape, there is no round. */
export const computer: ModeDefinition<Computer, undefined, ComputerCommand> = {
  ...ALONE,
  allowsHints: false,
  schema: ComputerSchema,
  listsOf: () => [],
  placeOf: () => 'computer',
  /** The words that it has been taught wait with it. */
  keeps: () => 'always',
  counts: () => 'nothing',
  start: (_setup, _table, earlier) => earlier ?? { mode: NEW_COMPUTER, play: null },
  next: (game) => (game.play ? leaveRound(game) : UNCHANGED),
  redeal: ({ mode, play }, dealing) =>
    isAsked(play) ? begin(mode, play.round.shape, play.round.rules.language, dealing) : UNCHANGED,
  undo({ mode, play }) {
    if (mode.told !== undefined) return { mode: untold(mode), play }
    return play?.round.moves.length
      ? { mode, play: { ...play, round: withoutLastMove(play.round) } }
      : undefined
  },
  command,
}
