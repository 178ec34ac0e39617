<script setup lang="ts">
import { Ghost } from '@lucide/vue'
import { computed } from 'vue'
import { useSession } from '../../game/store'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ sizes: number[] }>()
const session = useSession()
const t = useMessages()
const left = computed(() => props.sizes.at(-1) ?? 1)
/** Halving the words is always as long a step, so the bar moves to the end. */
const share = computed(() => Math.min(1, Math.log(left.value) / Math.log(Math.max(2, props.sizes[0] ?? 2))))
</script>

<template>
  <p class="words-left" :class="{ over: !session.isPlaying }" aria-live="polite" aria-atomic="true">
    <Ghost aria-hidden="true" />
    <span class="bar"><span :style="{ width: `${share * 100}%` }" /></span>
    <b>{{ t.evil.wordsLeft({ words: left }) }}</b>
  </p>
</template>

<style scoped>
.words-left {
  display: flex;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
  padding-inline: 1rem;
  font-size: 1.1rem;
}

/* The result tells the rest. It keeps its room, so that the board stays still. */
.over {
  visibility: hidden;
}

.lucide {
  color: var(--accent);
}

.bar {
  display: flex;
  flex: 0 1 12em;
  height: 0.5em;
  overflow: hidden;
  border-radius: 0.25em;
  background: var(--shade);
}

.bar span {
  border-radius: inherit;
  background: var(--accent);
  transition: width 0.3s ease-out;
}

b {
  min-width: 9em;
}

@container screen (height < 28rem) {
  .words-left {
    font-size: 0.75rem;
  }
}
</style>
