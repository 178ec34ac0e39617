<script setup lang="ts">
import { BEST_FIRST, type Tally } from '../../../shared/results/standing'
import { useMessages } from '../../ui/shell/settings'
import StandingMark from './StandingMark.vue'

defineProps<{ tally?: Tally; hasOwnSay?: boolean }>()
const t = useMessages()
</script>

<template>
  <ul class="row">
    <li v-for="standing in BEST_FIRST" :key="standing" :title="t.report.meanings[standing]">
      <StandingMark :standing />
      {{ t.report[tally ? 'totals' : 'standings'][standing] }}
      <b v-if="tally">{{ tally[standing] }}</b>
    </li>
    <li v-if="hasOwnSay"><StandingMark standing="known" is-own-say />{{ t.report.ownSay }}</li>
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
