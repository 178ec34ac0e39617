<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useMessages } from '../../ui/shell/settings'
import { useDraftContents } from './draft-contents'
import { useEditor } from './store'

const emit = defineEmits<{ replace: [from: number, to: number, lines: string]; undo: []; done: [] }>()
const editor = useEditor()
const reading = useDraftContents()
const t = useMessages()
/** The last offer that was taken: the text before and after it, and the title that it filled in. */
const taken = shallowRef<{ before: string; after: string; title: string | undefined }>()
const isJustTaken = computed(() => taken.value?.after === editor.draft.text)

async function take(): Promise<void> {
  const before = editor.draft.text
  const offer = reading.latest?.text === before ? reading.offer : (await reading.readNow(editor.draft))?.offer
  if (!offer || editor.draft.text !== before) return
  const title = editor.draft.title ? undefined : offer.title
  emit('replace', offer.from, offer.to, offer.lines)
  if (title) editor.change({ title })
  taken.value = { before, after: editor.draft.text, title }
  reading.decline()
  emit('done')
}

// Undo, by its button or its key, takes the title back too and puts the offer up again.
watch(
  () => editor.draft.text,
  (text) => {
    if (text !== taken.value?.before) return
    if (editor.draft.title === taken.value.title) editor.change({ title: '' })
    taken.value = undefined
    reading.offerAgain()
  },
)
</script>

<template>
  <div class="offer" :class="{ 'screen-reader-only': !reading.offer && !isJustTaken }" aria-live="polite">
    <template v-if="reading.offer">
      <p>
        <b>{{ t.editor.offer({ count: reading.offer.count }) }}</b>
        <span class="one-line sample">
          <bdi v-for="({ word, clue }, index) in reading.offer.sample" :key="index"
            >{{ word }}<span v-if="clue" class="soft"> | {{ clue }}</span></bdi
          >
        </span>
      </p>
      <button type="button" class="primary" @click="take">{{ t.editor.takeOffer }}</button>
      <button type="button" @click="(reading.decline(), emit('done'))">{{ t.editor.keepAsTyped }}</button>
    </template>
    <template v-else-if="isJustTaken">
      <p>{{ t.editor.offerTaken }}</p>
      <button type="button" @click="(emit('undo'), emit('done'))">{{ t.editor.undo }}</button>
    </template>
  </div>
</template>

<style scoped>
.offer:not(.screen-reader-only) {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0.3rem 0.5rem;
  align-items: center;
  padding: 0.4rem 0.7rem;
  border-radius: 0.6rem;
  font-size: 0.9em;
  background: var(--accent-wash);
}

p {
  flex: 1 1 12rem;
  min-width: 0;
}

.sample {
  display: block;
}

bdi:not(:last-child)::after {
  margin-inline: 0.5em;
  content: '·';
}
</style>
