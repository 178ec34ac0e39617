<!-- How many of a task's words have been learned. -->
<script setup lang="ts">
import { computed } from 'vue'
import { countLearned, type Work } from '../../../shared/players/tasks/work'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ work: Pick<Work, 'assignment' | 'tries'> }>()
const t = useMessages()
const counts = computed(() => ({ done: countLearned(props.work), words: props.work.assignment.words.length }))
</script>

<template>
  <p class="work-progress soft">
    <span class="bar" aria-hidden="true"
      ><span :style="{ width: `${(100 * counts.done) / counts.words}%` }"
    /></span>
    {{ t.work.done(counts) }}
  </p>
</template>

<style scoped>
p {
  display: flex;
  gap: 0.6em;
  align-items: center;
  white-space: nowrap;
}

.bar {
  display: flex;
  width: 7em;
  height: 0.75em;
  overflow: clip;
  border: 0.09rem solid var(--line);
  border-radius: 1em;
  background: var(--card);
}

.bar > span {
  background: var(--accent);
  transition: width 0.3s;
}
</style>
