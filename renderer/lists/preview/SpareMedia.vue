<script setup lang="ts">
import type { Medium } from '../../../shared/import/media/medium'
import { useMessages } from '../../ui/shell/settings'
import MovableMedium from './MovableMedium.vue'

/** The pictures and sounds that no word has, from where each can be given to one. */
defineProps<{ media: Medium[] }>()
const t = useMessages()
</script>

<template>
  <div class="spare" role="group" :aria-label="t.preview.media.spare">
    <small class="soft" aria-hidden="true">{{ t.preview.media.spare }}</small>
    <MovableMedium v-for="medium in media" :key="medium.name" :medium />
  </div>
</template>

<style scoped>
.spare {
  display: flex;
  flex: none;
  gap: 0.4rem;
  align-items: center;
  padding: 0.1rem 0.6rem;
  overflow: auto hidden;
  border-top: 1px solid var(--faint-line);
  white-space: nowrap;
  background: var(--paper);
}
</style>
