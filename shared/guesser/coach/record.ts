import * as v from 'valibot'
import { startRound, type Move, type Round } from '../../game/round'
import type { Spelling } from '../../letters/alphabet'
import { parseLanguageTag } from '../../letters/languages'
import { EventIdSchema, type Answer } from '../../results/events'

/** How many of the latest rounds the statistics judge. */
export const ROUNDS_JUDGED = 200

const KeysSchema = v.array(v.pipe(v.string(), v.maxLength(20)))

/** What the guesser made of some rounds, by the ids of their answers. It is `null` for a round that it cannot judge. */
export const WeighingsSchema = v.record(
  EventIdSchema,
  v.nullable(
    v.object({
      par: v.number(),
      language: v.string(),
      choices: v.object({ tried: KeysSchema, best: KeysSchema, early: KeysSchema, late: KeysSchema }),
    }),
  ),
)
export type Weighings = v.InferOutput<typeof WeighingsSchema>

const HINT = '+'
/** The modes whose rounds of letters have one word throughout. */
const JUDGED_MODES: readonly string[] = ['solo', 'practice', 'review', 'daily']

/** What the log keeps of a round of letters whose list calls it `word`. Whole-word guesses are left out. */
export function guessingOf({ secret, rules, moves }: Round, word: string): Answer['guessing'] {
  const keys = moves.flatMap((move) => ('key' in move ? (move.kind === 'hint' ? HINT : '') + move.key : []))
  const { language, accents } = rules
  return { language, accents, keys: keys.join(' '), ...(secret === word ? {} : { secret }) }
}

/** The latest rounds that have a par, of one list or of all, oldest first. */
export const roundsToJudge = (records: readonly Answer[], listId: string | null): Answer[] =>
  records
    .filter(({ mode, given }) => JUDGED_MODES.includes(mode) && given === 'letters')
    .filter((record) => (listId ?? record.listId) === record.listId)
    .slice(-ROUNDS_JUDGED)

const moveOf = (key: string): Move =>
  key.startsWith(HINT) ? { kind: 'hint', key: key.slice(HINT.length) } : { kind: 'letter', key }

/** A round as far as its record tells it. The first release kept no guesses, and only its list knows the language. */
export function roundOf({ word, lives, guessing }: Answer, list?: Spelling): Round | undefined {
  const spelling = guessing ?? list
  const language = spelling && parseLanguageTag(spelling.language)
  const secret = guessing?.secret ?? word
  if (!language || !secret) return undefined
  const round = startRound({ word: secret }, { language, accents: spelling.accents, lives })
  return { ...round, moves: guessing?.keys.split(' ').filter(Boolean).map(moveOf) ?? [] }
}
