<script setup lang="ts">
import type { Column } from '../../../shared/results/report/report'
import { useMessages } from '../../ui/shell/settings'
import { useReport } from './store'

defineProps<{ words: Column[] }>()
const store = useReport()
const t = useMessages()
</script>

<template>
  <section v-if="words.length > 0" class="most-missed">
    <h3>{{ t.report.mostMissed }}</h3>
    <ol class="row">
      <li
        v-for="({ word, missed }, index) in words"
        :key="index"
        :title="`${word}, ${t.report.missedBy({ players: missed })}`"
      >
        <bdi class="one-line">{{ word }}</bdi>
        <b aria-hidden="true">{{ missed }}</b>
        <span class="screen-reader-only">{{ t.report.missedBy({ players: missed }) }}</span>
      </li>
    </ol>
    <button
      type="button"
      class="primary"
      :aria-disabled="store.shown?.hasList"
      @click="store.makePracticeList"
    >
      {{ t.report.makeList }}
    </button>
  </section>
  <p v-else class="soft">{{ t.report.noneMissed }}</p>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.15rem 0.8rem;
  align-items: start;
}

h3 {
  grid-column: 1 / -1;
  font-size: 0.85em;
  font-weight: 400;
  color: var(--soft-ink);
}

ol {
  gap: 0.25rem;
}

li {
  display: flex;
  gap: 0.4em;
  max-width: 12rem;
  padding: 0.15em 0.6em;
  border-radius: 0.7em;
  background: var(--danger-wash);
}

b {
  color: var(--danger);
}

[aria-disabled='true'] {
  opacity: 0.45;
  pointer-events: none;
}
</style>
