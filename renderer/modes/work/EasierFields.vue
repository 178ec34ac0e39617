<!-- The pupils who have a task with a shorter list or more lives. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Player } from '../../../shared/players/roster'
import type { Task } from '../../../shared/players/tasks/task'
import type { Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useMessages } from '../../ui/shell/settings'
import PupilChecks from './PupilChecks.vue'

const EXTRA_LIVES = [0, 1, 2, 3, 5, 10]

const props = defineProps<{ task: Task; pupils: Player[] }>()
const emit = defineEmits<{ change: [changes: Partial<Task>] }>()
const t = useMessages()
const count = computed(() => props.pupils.filter(({ id }) => props.task.easierIds.includes(id)).length)

const lengths = computed((): Option<number | null>[] => {
  const { allWords, firstWords } = t.value.setWork
  const shorter = props.task.words.slice(1).map((_, at) => [at + 1, firstWords({ count: at + 1 })] as const)
  return [[null, allWords({ count: props.task.words.length })], ...shorter]
})
</script>

<template>
  <details>
    <summary>{{ t.setWork.easier({ count }) }}</summary>
    <div class="stack">
      <div class="fields">
        <SelectField
          :label="t.setWork.theirWords"
          :value="task.easier.words"
          :options="lengths"
          @choose="emit('change', { easier: { ...task.easier, words: $event } })"
        />
        <SelectField
          v-if="task.learn"
          :label="t.setWork.extraLives"
          :value="task.easier.extraLives"
          :options="EXTRA_LIVES.map((lives) => [lives, lives ? `+${lives}` : '0'] as const)"
          @choose="emit('change', { easier: { ...task.easier, extraLives: $event } })"
        />
      </div>
      <PupilChecks
        :label="t.setWork.whoIsEasier"
        :pupils
        :model-value="task.easierIds"
        @update:model-value="emit('change', { easierIds: $event })"
      />
    </div>
  </details>
</template>
