import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { withPlay } from '../../shared/modes/play'
import { useDialogs } from '../app/dialogs'
import { useMoves } from './moves'
import { useGame } from './store'

/** The round's countdown. No clock runs unless it does. */
export const useTimer = defineStore('timer', () => {
  const [game, moves, dialogs] = [useGame(), useMoves(), useDialogs()]
  const seconds = computed(() => game.play?.secondsLeft ?? null)
  const wantsPause = ref(false)
  const isSet = computed(() => seconds.value !== null && game.isPlaying)
  const runningFor = computed(() => isSet.value && !wantsPause.value && !dialogs.holdsPlay && game.play?.id)

  function tick(): void {
    if (!game.play?.secondsLeft) return moves.stop('time-up')
    game.change(withPlay(game.saved, { ...game.play, secondsLeft: game.play.secondsLeft - 1 }))
    if (seconds.value === 0) moves.stop('time-up')
  }

  watch(
    () => game.round,
    () => (wantsPause.value = false),
    { flush: 'sync' },
  )
  watch(runningFor, (isRunning, _, onCleanup) => {
    const clock = isRunning ? setInterval(tick, 1000) : undefined
    onCleanup(() => clearInterval(clock))
  })

  return {
    seconds,
    isPaused: computed(() => isSet.value && wantsPause.value),
    toggle: () => void (wantsPause.value = !wantsPause.value),
  }
})
