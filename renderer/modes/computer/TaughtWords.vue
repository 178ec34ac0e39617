<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Taught } from '../../../shared/modes/computer/computer'
import { useMessages } from '../../ui/shell/settings'

defineProps<{ words: readonly Taught[] }>()
const emit = defineEmits<{ forget: [word: Taught] }>()
const t = useMessages()
</script>

<template>
  <details>
    <summary class="soft">{{ t.computer.taught({ words: words.length }) }}</summary>
    <ul class="row">
      <li v-for="taught in words" :key="taught.word">
        <button
          type="button"
          :aria-label="t.computer.forget({ word: taught.word })"
          :title="t.computer.forget({ word: taught.word })"
          @click="emit('forget', taught)"
        >
          <bdi :lang="taught.language">{{ taught.word }}</bdi><X aria-hidden="true" />
        </button>
      </li>
    </ul>
  </details>
</template>

<style scoped>
details {
  font-size: 0.9em;
}

summary {
  width: fit-content;
  min-height: 24px;
  cursor: pointer;
}

ul {
  gap: 0.3em;
  max-height: 4.8em;
  padding: 0.25em;
  overflow-y: auto;
}

button {
  min-height: max(24px, 1.8em);
  padding-block: 0;
  padding-inline: 0.7em 0.4em;
  border-color: var(--faint-line);
  overflow-wrap: anywhere;
}
</style>
