import { GAP, withGapsFor } from '../../game/clue'
import { entryOf } from '../../game/round'
import type { TypedRound } from '../../game/rounds/typed'
import { CUES, type AskedBy, type Cue } from '../../game/schemas'
import { listedWordOf, type Play } from '../../game/session/play'
import type { Entry } from '../../import/word-list'
import { piecesOf } from '../../letters/speech/spoken'
import type { OpenList } from '../../lists/library'
import { entryAt } from '../../lists/packed-list'
import type { DealContext } from '../definition'
import { synonymsOf } from './synonyms'

/** A clue that has a gap says too little with fewer words than this around it, as `the ____` does. */
const FEWEST_WORDS_BY_A_GAP = 2
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu
const SAMPLED = 200

const MEANING_FIRST: readonly Cue[] = ['meaning', 'picture', 'sound']

export type TypedPlay = Play & { round: TypedRound }

/** How a mode wants its words asked. */
export interface Asking {
  tries: number
  /** Tried in this order. A word that allows none of them is shown. */
  ways: readonly AskedBy[]
  /** A test is spoken even with the sound off, or turning it off would show the answer. */
  isTest?: boolean
}

/** The ways to try for a choice. With none made, a word is asked by its sound, unless it is there to be translated. */
export const waysFor = (askBy: Cue | null, isTranslated: boolean): readonly Cue[] =>
  askBy ? [askBy, ...MEANING_FIRST] : isTranslated ? MEANING_FIRST : CUES

/** The emoji in an entry's clue, or nothing. */
export const emojiOf = ({ clue = '' }: Pick<Entry, 'clue'>): string =>
  piecesOf(clue)
    .flatMap(({ kind, text }) => (kind === 'picture' ? text : []))
    .join('')

/** Whether an entry's clue still says what is wanted once the answer has been taken out of it. */
function hasMeaning(entry: Entry, language: string, translatedTo: string | undefined): boolean {
  const gapped = withGapsFor(entry.clue ?? '', { ...entry, translatedTo }, language)
  const text = piecesOf(gapped).flatMap((piece) => (piece.kind === 'words' ? piece.text : []))
  const words =
    text
      .join(' ')
      .replace(UNSPACED, '$& ')
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu) ?? []
  return words.length >= (gapped.includes(GAP) ? FEWEST_WORDS_BY_A_GAP : 1)
}

/** The cues that some words of these lists can be asked by without a voice. */
export function cuesIn(lists: readonly OpenList[]): Cue[] {
  const sampled = lists.flatMap((list) => {
    const count = Math.min(list.count, SAMPLED)
    const entryOfStep = (step: number): Entry => entryAt(list, Math.floor((step * list.count) / count))
    return Array.from({ length: count }, (_, step) => ({ list, entry: entryOfStep(step) }))
  })
  return [
    ...(sampled.some(({ entry }) => entry.sound) ? (['sound'] as const) : []),
    ...(sampled.some(({ list, entry }) => hasMeaning(entry, list.language, list.translatedTo))
      ? (['meaning'] as const)
      : []),
    ...(sampled.some(({ entry }) => entry.picture ?? emojiOf(entry)) ? (['picture'] as const) : []),
  ]
}

/** What is heard of a round that is asked by sound: the list's own word, whichever way round it is played. */
export const heardOf = ({ round, reversed }: TypedPlay): { entry: Entry; language: string } =>
  reversed ?? { entry: entryOf(round), language: round.rules.language }

/** Whether a round's word can be heard. */
export const canHear = (
  play: TypedPlay,
  { settings, hasVoice }: Pick<DealContext, 'settings' | 'hasVoice'>,
  isTest = false,
): boolean => (settings.sound || isTest) && hasVoice(heardOf(play).language, heardOf(play).entry.sound)

/** The round asked in the first way that its word allows. */
function askedIn(play: TypedPlay, { ways, isTest }: Omit<Asking, 'tries'>, dealing: DealContext): TypedPlay {
  const { round, reversed } = play
  const lists = dealing.decks.map(({ list }) => list)
  const translatedTo = lists.find(({ id }) => id === play.list?.id)?.translatedTo
  const allows: Record<AskedBy, () => boolean> = {
    sound: () => canHear(play, dealing, isTest),
    meaning: () => hasMeaning(entryOf(round), round.rules.language, translatedTo),
    picture: () => Boolean(round.picture ?? emojiOf(round)),
    shown: () => true,
  }
  const askedBy = ways.find((way) => allows[way]()) ?? 'shown'
  const isRecalled = askedBy !== 'shown' && (askedBy !== 'sound' || reversed !== undefined)
  const synonyms = isRecalled ? synonymsOf(heardOf(play), lists, reversed !== undefined) : []
  return {
    ...play,
    given: play.given === 'shown' ? 'shown' : askedBy,
    round: { ...round, askedBy, ...(reversed && { isTurned: true }), synonyms },
  }
}

/** A round that has not begun, as one to type whole under the player's settings. */
export function toType(play: Play, asking: Asking, dealing: DealContext): Play {
  const { round } = play
  if (!('secret' in round) || round.moves.length > 0) return play
  const { spellingAccents: accents, spellingCapitals: capitals } = dealing.settings
  const rules = { language: round.rules.language, lives: asking.tries, accents, capitals }
  return askedIn({ ...play, round: { ...round, kind: 'typed', rules, moves: [] } }, asking, dealing)
}

/** A round that was to be heard and cannot be, asked in another way. Any other round needs no change. */
export function askedInSilence(play: Play, dealing: DealContext, isTest: boolean): Play | undefined {
  const { round } = play
  if (round.kind !== 'typed' || (round.askedBy ?? 'sound') !== 'sound') return undefined
  const typed = { ...play, round }
  return canHear(typed, dealing, isTest) ? undefined : askedIn(typed, { ways: CUES, isTest }, dealing)
}

/** A round dealt in place of another. If its answer was on the screen in that one, the log is told so. */
export function dealtInPlaceOf(before: Play | null, play: Play): Play {
  if (!before || play.round.kind !== 'typed' || listedWordOf(before) !== listedWordOf(play)) return play
  const wasShown = before.given === 'shown' || Boolean(before.reversed) !== Boolean(play.reversed)
  return wasShown ? { ...play, given: 'shown' } : play
}
