import { defineStore } from 'pinia'
import type { OpenList } from '../../shared/lists/library'
import { clueLanguageOf, sampleReversed } from '../../shared/lists/reversed'
import type { Direction } from '../../shared/lists/direction'
import { bridge } from '../bridge'
import { useDecks } from './decks'
import { useSession } from './store'

/** Which way round each list is played. */
export const useDirections = defineStore('directions', () => {
  const decks = useDecks()
  const session = useSession()

  const clueLanguage = async (list: OpenList): Promise<string> =>
    clueLanguageOf(list) ??
    list.translatedTo ??
    bridge.guessLanguage(sampleReversed(list).map(({ word }) => word))

  /** Remembers the choice. If the list is in play, a round that has not begun is dealt again. */
  async function choose(list: OpenList, direction: Direction, language?: string): Promise<void> {
    const sides = {
      direction,
      wordLanguage: list.language,
      clueLanguage: language ?? (await clueLanguage(list)),
    }
    await bridge.rememberSides(list.id, sides)
    const held = decks.byId.get(list.id)?.list
    if (!held) return
    await decks.take([{ ...held, sides }])
    await session.dispatch({ kind: 'settings-changed' })
  }

  return {
    of: (list: OpenList): Direction => list.sides?.direction ?? 'usual',
    canReverse: (list: OpenList): boolean => sampleReversed(list).length > 0,
    clueLanguage,
    choose,
  }
})
