<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import type { ShownLine } from '../../../shared/import/preview/view'
import type { LineWord } from '../../../shared/import/verdict'
import IconButton from '../../ui/IconButton.vue'
import { useMessages } from '../../ui/shell/settings'
import MediaOfWord from './MediaOfWord.vue'
import { useMoving } from './use-moving'

defineProps<{ line: ShownLine; language?: string }>()
const emit = defineEmits<{ tick: [of: string, play: boolean]; edit: [word: LineWord] }>()
const moving = useMoving()
const t = useMessages()

function onTick({ of }: LineWord, { target }: Event): void {
  if (target instanceof HTMLInputElement) emit('tick', of, target.checked)
}
</script>

<template>
  <ul>
    <li
      v-for="(word, index) in line.words"
      :key="index"
      :class="{ soft: !word.isPlayed }"
      v-on="moving.dropOn(word)"
    >
      <label :title="word.clue">
        <input type="checkbox" :checked="word.isPlayed" @change="onTick(word, $event)" />
        <bdi :lang="language">{{ word.word }}</bdi>
      </label>
      <MediaOfWord :word />
      <IconButton
        :icon="Pencil"
        :label="t.preview.correctWord({ word: word.word })"
        @click="emit('edit', word)"
      />
    </li>
    <li v-if="line.moreWords > 0" class="soft">{{ t.files.more({ rest: line.moreWords }) }}</li>
  </ul>
</template>

<style scoped>
ul,
li,
label {
  display: flex;
  align-items: center;
}

ul {
  flex-wrap: wrap;
  gap: 0.25rem;
  padding-bottom: 0.2rem;
}

li {
  padding-inline-start: 0.45em;
  border: 1px solid var(--faint-line);
  border-radius: 0.6em;
}

label {
  gap: 0.35em;
  min-height: 24px;
  cursor: pointer;
}

li:has(.medium) label {
  margin-inline-end: 0.4em;
}

li:not(.soft) bdi {
  font-weight: 700;
}

button.quiet {
  min-height: 24px;
  padding: 0.2em;
  font-size: 0.8em;
}
</style>
