<script setup lang="ts">
import { Play } from '@lucide/vue'
import { onMounted, useId, useTemplateRef } from 'vue'
import type { LayoutCard } from '../../../shared/import/preview/view'
import type { LayoutChoice } from '../../../shared/import/word-list'
import { focusThrough } from '../../ui/focus-through'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ cards: LayoutCard[] }>()
const emit = defineEmits<{ pick: [choice: LayoutChoice] }>()
const t = useMessages()
const id = useId()
const group = useTemplateRef('group')

/** Cards of one layout are told apart by the column that their words come from. */
function sourceOf({ name, wordColumn, wordColumnName }: LayoutCard): string {
  if (!props.cards.some((other) => other.name === name && other.wordColumn !== wordColumn)) return ''
  const { column, namedColumn, wordsFrom } = t.value.preview
  return wordsFrom({
    column: wordColumnName ? namedColumn({ name: wordColumnName }) : column({ column: wordColumn + 1 }),
  })
}

onMounted(() => focusThrough(group.value?.querySelector('button')))
</script>

<template>
  <h3 :id>{{ t.preview.which }}</h3>
  <div ref="group" class="layout-cards" role="group" :aria-labelledby="id">
    <button v-for="(card, index) in cards" :key="index" type="button" @click="emit('pick', card.choice)">
      <b>{{ t.preview.layouts[card.name] }}</b>
      <span class="soft">{{ t.files.words({ words: card.count }) }}</span>
      <span v-if="cards.some(sourceOf)" class="source soft">{{ sourceOf(card) }}</span>
      <span class="entries">
        <span v-for="({ word, clue }, at) in card.entries" :key="at" class="one-line">
          <bdi class="word">{{ word }}</bdi> <bdi v-if="clue" class="soft">{{ clue }}</bdi>
        </span>
      </span>
      <span class="play"><Play aria-hidden="true" />{{ t.preview.playThis }}</span>
    </button>
  </div>
</template>

<style scoped>
h3 {
  font-size: 1.15rem;
  text-align: center;
}

.layout-cards {
  display: flex;
  flex: 1 0 auto;
  gap: 0.7rem;
  justify-content: center;
  padding-block: 0.3rem;
}

button {
  flex: 1 1 0;
  flex-direction: column;
  gap: 0.1rem;
  align-items: stretch;
  justify-content: start;
  max-width: 22rem;
  min-width: 0;
  padding: 0.7rem 0.8rem;
  text-align: start;
  white-space: normal;
  overflow-wrap: anywhere;
}

.source {
  min-height: 1lh;
}

.entries {
  display: flex;
  flex: 1;
  flex-direction: column;
  margin-block: 0.4rem;
}

.entries > span {
  padding-block: 0.25rem;
  border-top: 1px solid var(--faint-line);
}

.word {
  margin-inline-end: 0.3em;
  font-weight: 700;
}

.play {
  display: flex;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  font-weight: 700;
  color: var(--accent);
}
</style>
