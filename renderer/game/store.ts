import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { viewOf } from '../../shared/engine/round'
import { dateOf } from '../../shared/modes/daily'
import { NEW_GAME, type Game } from '../../shared/state/game'
import { useSystem } from '../app/system'
import { bridge } from '../bridge'

/** The game as it is stored, and what follows from it. */
export const useGame = defineStore('game', () => {
  const system = useSystem()
  const saved = shallowRef<Game>(NEW_GAME)
  const mode = computed(() => saved.value.mode)
  const play = computed(() => saved.value.play)
  const round = computed(() => play.value?.round)
  const view = computed(() => round.value && viewOf(round.value))
  const isMatchOver = computed(() => mode.value.kind === 'classroom' && mode.value.ended)
  const isPlaying = computed(() => view.value?.outcome === 'playing' && !isMatchOver.value)

  /** Every change goes through here, so every change is saved. */
  function change(changes: Partial<Game>): void {
    saved.value = { ...saved.value, ...changes }
    void bridge.saveGame(saved.value)
  }

  /** Practice counts each launch, and each day within one, as a separate occasion. */
  const occasion = (): string => `${dateOf(new Date())} ${system.launchedAt}`

  return { saved, mode, play, round, view, isMatchOver, isPlaying, change, occasion }
})
