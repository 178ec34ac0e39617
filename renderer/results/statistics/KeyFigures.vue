<script setup lang="ts">
import { computed } from 'vue'
import type { Figures } from '../../../shared/results/statistics'
import FigureTiles, { type Tile } from '../../ui/FigureTiles.vue'
import { useSettings } from '../../ui/shell/settings'

const props = defineProps<{ figures: Figures }>()
const settings = useSettings()

const tiles = computed((): Tile[] => {
  const { rounds, wins, streak, bestStreak, misses } = props.figures
  const { statistics, play } = settings.messages
  const format = (value: number, options?: Intl.NumberFormatOptions) =>
    value.toLocaleString(settings.language, options)
  return [
    [statistics.rounds, format(rounds)],
    [statistics.winRate, format(wins / rounds, { style: 'percent' })],
    [play.score.streak, format(streak)],
    [statistics.bestStreak, format(bestStreak)],
    [play.score.misses, format(misses / rounds, { maximumFractionDigits: 1 })],
  ]
})
</script>

<template>
  <FigureTiles :tiles />
</template>
