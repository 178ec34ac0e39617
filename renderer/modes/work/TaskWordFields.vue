<!-- Which words a task has, and which way round. -->
<script setup lang="ts">
import { computed } from 'vue'
import { MOST_TASK_WORDS } from '../../../shared/players/tasks/task'
import { optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useMessages } from '../../ui/shell/settings'
import ListChoice from '../classroom/ListChoice.vue'
import SectionChoice from '../classroom/SectionChoice.vue'
import type { useTaskWords } from './task-words'

const COUNTS = [5, 8, 10, 12, 15, 20, 25, 30, 40, 50, MOST_TASK_WORDS]

const props = defineProps<{ source: ReturnType<typeof useTaskWords>; isNew: boolean }>()
const t = useMessages()

const counts = computed((): Option<number>[] => {
  const { allWords, firstWords, randomWords } = t.value.setWork
  const { total } = props.source
  const isLong = total > MOST_TASK_WORDS
  const some = COUNTS.filter((count) => count < total)
  const options = some.map((count) => [count, (isLong ? randomWords : firstWords)({ count })] as const)
  return isLong ? options : [[total, allWords({ count: total })], ...options]
})
</script>

<template>
  <div v-if="isNew || source.total > 0" class="fields">
    <ListChoice v-if="isNew" :model-value="source.ids" @update:model-value="source.open" />
    <SelectField :label="t.setWork.words" :value="source.count" :options="counts" @choose="source.take" />
    <SelectField
      v-if="source.direction"
      :label="t.direction.open"
      :value="source.direction"
      :options="optionsOf(t.direction.names)"
      @choose="source.turn"
    />
  </div>
  <p v-else-if="source.isRead" class="soft">{{ t.setWork.listAway }}</p>
  <SectionChoice
    v-for="list in source.lists.filter(({ sections }) => sections.length > 1)"
    :key="list.id"
    :list
    :model-value="source.sectionsOf(list)"
    @update:model-value="source.choose(list, $event)"
  />
</template>
