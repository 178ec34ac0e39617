<script setup lang="ts">
import { Check } from '@lucide/vue'
import { onMounted, reactive, useTemplateRef } from 'vue'
import { MOST_ENTRY_CHARACTERS, type Entry } from '../../../shared/import/word-list'
import IconButton from '../../ui/IconButton.vue'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ entry: Entry; language?: string }>()
const emit = defineEmits<{ finish: [typed: { word: string; clue: string } | undefined, byKey: boolean] }>()
const t = useMessages()
const fields = useTemplateRef('fields')
const typed = reactive({ word: props.entry.word, clue: props.entry.clue ?? '' })

function onKey(event: KeyboardEvent): void {
  if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return
  event.preventDefault()
  event.stopPropagation()
  emit('finish', event.key === 'Enter' ? typed : undefined, true)
}

/** Going on to something else keeps what was typed. A look at another window does not end the correction. */
function onLeave({ relatedTarget, target }: FocusEvent): void {
  const isInside = relatedTarget instanceof Node && fields.value?.contains(relatedTarget)
  if (!isInside && target !== document.activeElement) emit('finish', typed, false)
}

onMounted(() => fields.value?.querySelector('input')?.focus())
</script>

<template>
  <div ref="fields" class="word-fields" @keydown="onKey" @focusout="onLeave">
    <input
      v-model="typed.word"
      dir="auto"
      :lang="language"
      :maxlength="MOST_ENTRY_CHARACTERS"
      :aria-label="t.preview.uses.word"
      :placeholder="t.preview.uses.word"
    />
    <input
      v-model="typed.clue"
      dir="auto"
      :aria-label="t.preview.uses.clue"
      :placeholder="t.preview.uses.clue"
    />
    <IconButton :icon="Check" :label="t.preview.done" @click="emit('finish', typed, true)" />
  </div>
</template>

<style scoped>
.word-fields {
  display: grid;
  grid-template-columns: 2fr 3fr auto;
  gap: 0.3rem;
  max-width: 34rem;
}

input:first-child {
  font-weight: 700;
}
</style>
