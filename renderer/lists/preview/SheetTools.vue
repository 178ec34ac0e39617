<script setup lang="ts">
import { ArrowLeftRight, ChevronLeft, ChevronRight, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { swap, swappable } from '../../../shared/import/preview/choosing'
import { LINE_FILTERS, pagesFor, type Preview, type Query } from '../../../shared/import/preview/view'
import type { ReadChoices } from '../../../shared/import/word-list'
import IconButton from '../../ui/IconButton.vue'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ view: Preview; query: Query; choices: ReadChoices; isCovered: boolean }>()
const emit = defineEmits<{ turn: [query: Query]; choose: [choices: ReadChoices]; cover: [] }>()
const t = useMessages()
const pages = computed(() => pagesFor(props.view.totals[props.query.filter]))
const filters = computed(() =>
  LINE_FILTERS.filter((filter) => filter === props.query.filter || props.view.totals[filter] > 0),
)

function turn(page: number): void {
  emit('turn', { ...props.query, page: Math.min(Math.max(Math.trunc(page) || 0, 0), pages.value - 1) })
}

function onTyped({ target }: Event): void {
  if (target instanceof HTMLInputElement) turn(target.valueAsNumber - 1)
}
</script>

<template>
  <div v-if="!isCovered || view.lines.length > 0" class="sheet-tools">
    <b v-if="isCovered" class="first">{{ t.preview.filters.aside }}</b>
    <div v-else class="first" role="group" :aria-label="t.preview.show">
      <button
        v-for="filter in filters"
        :key="filter"
        type="button"
        class="quiet"
        :aria-pressed="filter === query.filter"
        @click="emit('turn', { filter, page: 0 })"
      >
        {{ t.preview.filters[filter] }}
      </button>
    </div>
    <div v-if="pages > 1" class="pages">
      <IconButton
        :icon="ChevronLeft"
        :label="t.preview.previous"
        :disabled="query.page === 0"
        data-repeats
        @click="turn(query.page - 1)"
      />
      <input
        type="number"
        :value="query.page + 1"
        :aria-label="t.preview.pageOf({ pages })"
        @change="onTyped"
        @keydown.enter.prevent="onTyped"
      />
      <span class="soft" aria-hidden="true">/ {{ pages }}</span>
      <IconButton
        :icon="ChevronRight"
        :label="t.preview.next"
        :disabled="query.page >= pages - 1"
        data-repeats
        @click="turn(query.page + 1)"
      />
    </div>
    <template v-if="!isCovered">
      <button
        v-if="swappable(choices, view.tables).length > 0"
        type="button"
        class="quiet"
        @click="emit('choose', swap(choices, view.tables))"
      >
        <ArrowLeftRight aria-hidden="true" />{{ t.preview.swap }}
      </button>
      <IconButton :icon="EyeOff" :label="t.preview.coverWords" @click="emit('cover')" />
    </template>
  </div>
</template>

<style scoped>
.sheet-tools,
.first,
.pages {
  display: flex;
  gap: 0.15rem;
  align-items: center;
}

.sheet-tools {
  flex-wrap: wrap;
  padding: 0.2rem 0.3rem;
  border-bottom: 1px solid var(--faint-line);
  font-size: 0.9em;
}

.first {
  margin-inline-end: auto;
}

b {
  padding-inline: 0.3rem;
}

button.quiet[aria-pressed='true'] {
  font-weight: 700;
  color: var(--ink);
  background: var(--accent-wash);
}

.pages input {
  field-sizing: content;
  min-width: 2.2em;
  text-align: center;
}

input::-webkit-inner-spin-button {
  display: none;
}

@media (forced-colors: active) {
  button[aria-pressed='true'] {
    text-decoration: underline;
  }
}
</style>
