<!-- The guesses that no key shows: whole words and letters off the keyboard, and all of them once it has gone. -->
<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { computed } from 'vue'
import type { RoundView } from '../../shared/game/round'
import { useMessages } from '../ui/shell/settings'
import { useKeyLabel } from './key-labels'

const props = defineProps<{ view: RoundView; language: string; keys: readonly string[]; isEmpty: boolean }>()
const t = useMessages()
const labelOf = useKeyLabel()
const labels = (keys: string[]): string[] =>
  keys.filter((key) => !props.keys.includes(key)).map((key) => labelOf(key, props.language))
const right = computed(() => labels(props.view.hits).join(' '))
const wrong = computed(() => [...labels(props.view.misses), ...props.view.wrongWords].join(' '))
</script>

<template>
  <div class="guesses">
    <p v-if="right && !isEmpty" class="right">
      <Check role="img" :aria-label="t.play.right" /><bdi class="one-line" :lang="language">{{ right }}</bdi>
    </p>
    <p v-if="wrong && !isEmpty" class="wrong problem">
      <X role="img" :aria-label="t.play.wrong" /><bdi class="one-line" :lang="language">{{ wrong }}</bdi>
    </p>
  </div>
</template>

<style scoped>
.guesses {
  display: flex;
  gap: 1.5em;
  justify-content: center;
  height: 1.5em;
  contain: strict;
  font-size: 1.1em;
  font-weight: 700;
  word-spacing: 0.15em;
}

p {
  display: flex;
  gap: 0.3em;
  align-items: center;
  min-width: 0;
}

.right {
  color: var(--accent);
}
</style>
