<script setup lang="ts">
import { ListChecks } from '@lucide/vue'
import { computed } from 'vue'
import type { ListContents, ListSummary } from '../../shared/lists/library'
import { useListOpener } from '../game/list-opener'
import { useMessages } from '../ui/shell/settings'

const props = defineProps<{ list: ListSummary; sections: NonNullable<ListContents['sections']> }>()
const opener = useListOpener()
const t = useMessages()

const summary = computed(() => {
  const { count, chosen, names } = props.sections
  const { allSections, someSections } = t.value.library
  if (chosen === count) return allSections({ count })
  return [someSections({ chosen, count }), t.value.listed(names)].filter(Boolean).join(' · ')
})

const choose = (): void => opener.previewAlone(props.list.id, true)
</script>

<template>
  <button
    type="button"
    class="quiet sections"
    :title="t.library.chooseSections({ title: list.title })"
    @click="choose"
  >
    <ListChecks aria-hidden="true" /><span class="summary">{{ summary }}</span>
  </button>
</template>

<style scoped>
button.sections {
  grid-column: 1 / -1;
  justify-content: start;
  padding-inline: 0.75rem;
  border: none;
  border-top: 0.09rem solid var(--faint-line);
  border-radius: 0 0 0.8em 0.8em;
  font-size: 0.85em;
  text-align: start;
}

svg {
  flex: none;
}

.summary {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  overflow-wrap: anywhere;
}
</style>
