import { deal, type Deck, type DealOptions } from '../progress/deck'
import type { Effect } from './effects'
import { startPlay, type Play } from './play'
import type { Table } from './way'

/** A round with the next word of some decks, and the decks, started afresh if they were used up. */
export function dealPlay(
  table: Table,
  options: Pick<DealOptions, 'avoid' | 'practising'>,
): { play: Play; decks: Deck[]; effects: Effect[] } | undefined {
  const { settings, random } = table
  if (table.decks.length === 0) return undefined
  const { card, decks, unfiltered } = deal(table.decks, {
    ...options,
    difficulty: settings.difficulty,
    random,
  })
  const effects: Effect[] = unfiltered ? [{ kind: 'notice', notice: { code: 'none-that-hard' } }] : []
  return { play: startPlay(card.entry, card.list, settings, random), decks, effects }
}
