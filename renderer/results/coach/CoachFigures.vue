<!-- The coach's part of the statistics. It is judged on the guesser's thread once the rest is on the screen. -->
<script setup lang="ts">
import { onUnmounted, ref, shallowRef } from 'vue'
import { bridge } from '../../bridge'
import { useMessages } from '../../ui/shell/settings'
import { useJudgedHistory, type Marks } from './history'
import LetterHabits from './LetterHabits.vue'
import ParChart from './ParChart.vue'

const props = defineProps<{ listId: string | null }>()
const history = useJudgedHistory()
const t = useMessages()
const marks = shallowRef<Marks[]>()
const share = ref(0)
const hasFailed = ref(false)
let isWanted = true

function goOn(done: number): boolean {
  share.value = done
  return isWanted
}

async function judge(): Promise<void> {
  marks.value = await history.judge(await bridge.readRoundsToJudge(props.listId), goOn)
}

judge().catch((error: unknown) => {
  console.error(error)
  hasFailed.value = true
})
onUnmounted(() => (isWanted = false))
</script>

<template>
  <p v-if="hasFailed" class="problem">{{ t.coach.failed }}</p>
  <label v-else-if="!marks" class="soft">{{ t.coach.working }}<progress :value="share" /></label>
  <template v-else-if="marks.length > 0">
    <ParChart :rounds="marks.map(({ point }) => point)" />
    <LetterHabits :marks />
  </template>
</template>

<style scoped>
/* About as tall as what takes its place. */
label {
  display: grid;
  flex: none;
  gap: 0.4rem;
  place-content: center;
  place-items: center;
  height: 14rem;
}
</style>
