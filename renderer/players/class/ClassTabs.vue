<script setup lang="ts">
import { CLASS_PARTS, useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'

const dialogs = useDialogs()
const t = useMessages()
</script>

<template>
  <nav :aria-label="t.classes.title">
    <button
      v-for="part in CLASS_PARTS"
      :key="part"
      type="button"
      class="quiet"
      :aria-current="part === dialogs.classPart ? 'page' : undefined"
      :autofocus="part === dialogs.classPart"
      @click="part === dialogs.classPart || dialogs.open({ name: 'class', props: { part } })"
    >
      {{ t.classes.parts[part] }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.2rem;
  margin-inline: 1.2rem 0.5rem;
}

button.quiet {
  padding-inline: 0.9em;
}

button.quiet[aria-current] {
  border-color: var(--accent);
  font-weight: 700;
  color: var(--ink);
  background: var(--accent-wash);
}
</style>
