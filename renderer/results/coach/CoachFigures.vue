<!-- The coach's part of the statistics. Rounds that are new to it are judged on the guesser's thread, and join the chart. -->
<script setup lang="ts">
import { useMessages } from '../../ui/shell/settings'
import { useJudgedHistory } from './history'
import LetterHabits from './LetterHabits.vue'
import ParChart from './ParChart.vue'

const props = defineProps<{ listId: string | null }>()
const { marks, share, hasFailed } = useJudgedHistory(props.listId)
const t = useMessages()
</script>

<template>
  <p v-if="hasFailed" class="problem">{{ t.coach.failed }}</p>
  <label v-else-if="share < 1" class="row soft">{{ t.coach.working }}<progress :value="share" /></label>
  <template v-if="marks.length > 0">
    <ParChart :rounds="marks.map(({ point }) => point)" />
    <LetterHabits :marks />
  </template>
</template>
