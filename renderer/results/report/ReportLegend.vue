<script setup lang="ts">
import { BEST_FIRST, type Tally } from '../../../shared/results/report/standing'
import { useMessages } from '../../ui/shell/settings'
import StandingMark from './StandingMark.vue'

defineProps<{ tally?: Tally }>()
const t = useMessages()
</script>

<template>
  <ul class="row">
    <li v-for="standing in BEST_FIRST" :key="standing" :title="t.report.meanings[standing]">
      <StandingMark :standing />
      {{ t.report.standings[standing] }}
      <b v-if="tally">{{ tally[standing] }}</b>
    </li>
  </ul>
</template>

<style scoped>
ul {
  column-gap: 1rem;
}

li {
  display: flex;
  gap: 0.35rem;
  align-items: center;
}
</style>
