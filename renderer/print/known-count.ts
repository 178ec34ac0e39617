import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { OpenList } from '../../shared/lists/library'
import type { Player } from '../../shared/players/roster'
import { isOwnSay, standingOf } from '../../shared/results/standing'
import { readProgress } from '../game/decks'

/** How many words of some lists a player has shown that they know. Their own say earns no certificate. */
export const useKnownCount = defineStore('known-count', () => {
  /** Nothing while it is being counted, so that one player's result is never shown as another's. */
  const counted = shallowRef<{ player: Player; lists: OpenList[]; known: number; total: number }>()
  let counts = 0

  async function count(player: Player, lists: OpenList[]): Promise<void> {
    const turn = ++counts
    counted.value = undefined
    let known = 0
    for (const list of lists)
      for (const { knowledge } of (await readProgress(list, player.id)).words.values())
        if (standingOf(knowledge) === 'known' && !isOwnSay(knowledge)) known++
    const total = lists.reduce((sum, list) => sum + list.count, 0)
    if (turn === counts) counted.value = { player, lists, known, total }
  }

  return { counted, count }
})
