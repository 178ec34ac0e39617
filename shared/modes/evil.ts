import * as v from 'valibot'
import { evilSeedOf, pickEvilStart, playEvil } from '../game/evil'
import { boardOf, fitting } from '../game/fitting'
import { startRound } from '../game/round'
import { shapeOf } from '../game/word-table'
import { canSpell } from '../letters/keyboard'
import { findEntry, readEntriesOf } from '../lists/packed-list'
import { isHalfPlayed, keysFor, startPlay, type Play } from '../game/session/play'
import { ALONE, type Dealt, type Game, type DealContext, type ModeDefinition } from './definition'
import { CountSchema } from '../game/schemas'
import type { Entry } from '../import/word-list'

/** `sizes` is how many words fitted at the start, and after each move. */
const EvilSchema = v.object({ kind: v.literal('evil'), sizes: v.array(CountSchema) })
export type Evil = v.InferOutput<typeof EvilSchema>

const listsOn = ({ decks }: DealContext) => decks.map(({ list }) => list)
const wordsLike = (word: string, table: DealContext) => table.words.ofShape(listsOn(table), shapeOf(word))

/** The entry behind a secret, as far as the game shows it: a reading has its characters, and a word its sound. */
function entryBehind(secret: string, table: DealContext): Entry {
  const read = listsOn(table)
    .flatMap(readEntriesOf)
    .find(({ reading }) => reading === secret)
  const entry = read ? { word: read.word, reading: secret } : { word: secret }
  const [sound] = listsOn(table).flatMap((list) => (list.media && findEntry(list, entry.word)?.sound) ?? [])
  return sound ? { ...entry, sound } : entry
}

function dealWord(table: DealContext): Dealt<Evil> {
  const word = pickEvilStart(table.words.byShape(listsOn(table)), table.random)
  const [list] = listsOn(table)
  if (!word || !list) return { refused: { code: 'too-few-for-evil', language: list?.language ?? 'en' } }
  const play = startPlay(entryBehind(word, table), list, table.settings, table.random)
  const sizes = [fitting(boardOf(play.round), wordsLike(word, table)).length]
  return { mode: { kind: 'evil', sizes }, play }
}

function dodge({ mode, play }: Game<Evil>, after: Play, table: DealContext): Game<Evil> {
  const move = after.round.kind === 'letters' ? after.round.moves.at(-1) : undefined
  if (play?.round.kind !== 'letters' || !move) return { mode, play: after }
  const { round, size } = playEvil(play.round, move, wordsLike(play.round.secret, table), evilSeedOf(play.id))
  const [list] = listsOn(table)
  // Keys that depend on the secret are dealt again if the new one could not be won with them.
  const { language, accents } = round.rules
  const spelling = { language, accents }
  const isStuck = list && !canSpell(play.keys, round.secret, spelling)
  const keys = isStuck ? keysFor(round.secret, { ...list, ...spelling }, round.moves.length) : play.keys
  return {
    mode: { ...mode, sizes: [...mode.sizes, size] },
    play: {
      ...after,
      keys,
      round: {
        ...startRound(entryBehind(round.secret, table), round.rules),
        moves: round.moves,
        kind: 'letters',
      },
    },
  }
}

/** The game keeps a large family of words that fits the guesses. The moves and the lists give that family. */
export const evil: ModeDefinition<Evil> = {
  ...ALONE,
  followsLists: true,
  movesNeedLists: true,
  schema: EvilSchema,
  placeOf: (listIds) => `evil ${listIds.toSorted().join(' ')}`,
  keeps: ({ play }) => (isHalfPlayed(play) ? 'always' : 'no'),
  counts: () => 'statistics',
  start: (_, table, earlier) => (earlier && isHalfPlayed(earlier.play) ? earlier : dealWord(table)),
  next: (_, table) => dealWord(table),
  redeal: (_, table) => dealWord(table),
  moved: dodge,
}
