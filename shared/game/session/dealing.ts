import { clueSideOf, reversedEntry } from '../../lists/reversed'
import { deal, type Card, type Deck, type DealOptions } from '../deck'
import type { Effect } from './effects'
import { startPlay, type Play } from './play'
import type { DealContext } from '../../modes/definition'
import type { Random } from '../random'

/** Whether a list's next word is played from word to clue. */
export const turnsNext = ({ sides }: Card['list'], random: Random): boolean =>
  sides?.direction === 'reversed' || (sides?.direction === 'mixed' && random() < 0.5)

/** A round with a card, the way round that its list is played unless that is given. */
export function playOf(
  { list, entry }: Card,
  { settings, random }: Pick<DealContext, 'settings' | 'random'>,
  isTurned = turnsNext(list, random),
): Play {
  const turned = isTurned
    ? reversedEntry({ ...entry, translatedTo: list.translatedTo }, list.language)
    : undefined
  if (!turned) return startPlay(entry, list, settings, random)
  const play = startPlay({ ...turned, section: entry.section }, clueSideOf(list), settings, random)
  return { ...play, reversed: { entry, language: list.language } }
}

/** A round with the next word of some decks, and the decks, started afresh if they were used up. */
export function dealPlay(
  dealing: DealContext,
  options: Pick<DealOptions, 'avoid' | 'had'>,
): { play: Play; decks: Deck[]; effects: Effect[] } | undefined {
  const { settings, random } = dealing
  if (dealing.decks.length === 0) return undefined
  const { card, decks, unfiltered } = deal(dealing.decks, {
    ...options,
    difficulty: settings.difficulty,
    random,
  })
  const effects: Effect[] = unfiltered ? [{ kind: 'notice', notice: { code: 'none-that-hard' } }] : []
  return { play: playOf(card, dealing), decks, effects }
}
