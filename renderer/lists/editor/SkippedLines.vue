<script setup lang="ts">
import type { SkippedLine } from '../../../shared/import/word-list'
import { useMessages } from '../../ui/shell/settings'

defineProps<{ skipped: SkippedLine[]; count: number }>()
const emit = defineEmits<{ choose: [line: number] }>()
const t = useMessages()
</script>

<template>
  <div class="skipped" :class="{ 'screen-reader-only': skipped.length === 0 }" aria-live="polite">
    <template v-if="skipped.length > 0">
      <b class="problem">{{ t.editor.leftOut }}</b>
      <ul>
        <li v-for="({ line, text, reason }, index) in skipped" :key="index">
          <button type="button" class="quiet" @click="emit('choose', line)">
            <span class="one-line"
              >{{ t.files.line({ line }) }}, {{ t.verdicts.reason[reason] }}: <bdi>{{ text }}</bdi></span
            >
          </button>
        </li>
      </ul>
      <p v-if="count > skipped.length">{{ t.files.more({ rest: count - skipped.length }) }}</p>
    </template>
  </div>
</template>

<style scoped>
.skipped:not(.screen-reader-only) {
  flex: none;
  max-height: 7rem;
  padding: 0.3rem 0.7rem;
  overflow-y: auto;
  border-radius: 0.6rem;
  font-size: 0.9em;
  background: var(--danger-wash);
}

button.quiet {
  max-width: 100%;
  min-height: 24px;
  padding-block: 0;
  color: var(--ink);
}
</style>
