<!-- A table that scrolls under its headings, and fills the rest of a dialog. -->
<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <section class="results-table" tabindex="0" :aria-label="label"><slot /></section>
</template>

<style scoped>
section {
  flex: 1;
  min-height: 8rem;
  overflow: auto;
  border: 1px solid var(--faint-line);
  border-radius: 0.6rem;
  background: var(--card);
}

section > :deep(:not(table)) {
  margin: 0.6rem;
}

:deep(table) {
  width: 100%;
  border-spacing: 0;
}

:deep(:where(th, td)) {
  padding: 0.25rem 0.6rem;
  border-bottom: 1px solid var(--faint-line);
  text-align: start;
  overflow-wrap: break-word;
}

:deep(small) {
  display: block;
}

:deep(thead th) {
  position: sticky;
  top: 0;
  z-index: 1;
  font-size: 0.85em;
  font-weight: 400;
  color: var(--soft-ink);
  background: var(--card);
}
</style>
