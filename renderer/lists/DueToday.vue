<script setup lang="ts">
import { CalendarClock } from '@lucide/vue'
import { computed } from 'vue'
import { dueLists } from '../../shared/lists/shelving'
import { useListOpener } from '../game/list-opener'
import { useMessages } from '../ui/shell/settings'
import ListCover from './ListCover.vue'
import type { Shelf } from './shelves'

/** The cards of any more still say what is due. */
const MOST_NAMED = 6

const props = defineProps<{ shelves: Shelf[] }>()
const opener = useListOpener()
const t = useMessages()
const dues = computed(() =>
  dueLists(props.shelves.flatMap(({ kind, lists }) => (kind === 'deleted' ? [] : lists))),
)
const total = computed(() => dues.value.reduce((sum, { due }) => sum + due, 0))
</script>

<template>
  <div v-if="total > 0" class="due-today row">
    <p><CalendarClock aria-hidden="true" />{{ t.covers.dueToday({ words: total }) }}</p>
    <button
      v-for="{ list, due } in dues.slice(0, MOST_NAMED)"
      :key="list.id"
      type="button"
      :aria-label="t.covers.practise({ title: list.title, words: due })"
      :title="t.library.practise"
      @click="opener.open([list.id], { kind: 'practice' })"
    >
      <ListCover :list /><bdi class="one-line">{{ list.title }}</bdi> <b>{{ due }}</b>
    </button>
  </div>
</template>

<style scoped>
.due-today {
  padding: 0.5rem 0.8rem;
  border-radius: 0.8em;
  background: var(--accent-wash);
}

p {
  display: flex;
  gap: 0.4em;
  align-items: center;
  margin-inline-end: 0.4rem;
  font-weight: 700;
}

b {
  padding-inline: 0.5em;
  border-radius: 1em;
  background: var(--shade);
}

button {
  max-width: 16rem;
  padding-inline-start: 0.25em;
}
</style>
