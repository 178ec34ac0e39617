<script setup lang="ts">
import { computed } from 'vue'
import { NO_SCORE } from '../../shared/results/statistics'
import { useLog } from '../game/log'
import { useMessages, useSettings } from '../ui/shell/settings'

const log = useLog()
const settings = useSettings()
const t = useMessages()
const figures = computed(() => {
  const { wins, losses, streak, misses } = log.score ?? NO_SCORE
  const average =
    misses === 0
      ? 0
      : (misses / (wins + losses)).toLocaleString(settings.language, { maximumFractionDigits: 1 })
  return { wins, losses, streak, misses: average }
})
</script>

<template>
  <dl class="score" :style="{ visibility: log.score ? undefined : 'hidden' }">
    <div v-for="(figure, name) in figures" :key="name">
      <dt class="soft one-line">{{ t.play.score[name] }}</dt>
      <dd>{{ figure }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.score {
  display: flex;
  gap: 1.1em;
  padding-inline: 0.5em;
}

div {
  display: flex;
  gap: 0.4em;
}

dd {
  font-weight: 700;
}
</style>
