<script setup lang="ts">
import { computed } from 'vue'
import type { Figures } from '../../shared/progress/statistics'
import { useSettings } from '../shell/settings'

const props = defineProps<{ figures: Figures }>()
const settings = useSettings()

const tiles = computed(() => {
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
  <dl>
    <div v-for="[name, figure] in tiles" :key="name">
      <dt class="soft">{{ name }}</dt>
      <dd>{{ figure }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
  gap: 0.5rem;
}

div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
  padding: 0.4rem 0.2rem;
  border-radius: 0.7rem;
  text-align: center;
  background: var(--card);
}

dt {
  font-size: 0.85em;
}

dd {
  font-size: 1.6rem;
  font-weight: 700;
}
</style>
