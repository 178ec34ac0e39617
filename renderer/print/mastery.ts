import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { OpenList } from '../../shared/lists/library'
import type { Player } from '../../shared/players/roster'
import { countMastered } from '../../shared/results/carry-over'
import { bridge } from '../bridge'

/** How much of some lists a player has mastered. */
export const useMastery = defineStore('mastery', () => {
  /** Nothing while it is being counted, so that one player's result is never shown as another's. */
  const counted = shallowRef<{ player: Player; lists: OpenList[]; mastered: number; total: number }>()
  let counts = 0

  async function count(player: Player, lists: OpenList[]): Promise<void> {
    const turn = ++counts
    counted.value = undefined
    let mastered = 0
    for (const list of lists) mastered += countMastered(await bridge.readProgressOf(player.id, list.id), list)
    const total = lists.reduce((sum, list) => sum + list.count, 0)
    if (turn === counts) counted.value = { player, lists, mastered, total }
  }

  return { counted, count }
})
