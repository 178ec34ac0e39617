<script setup lang="ts">
import { Check, X } from '@lucide/vue'
import { computed } from 'vue'
import type { RoundView } from '../../shared/game/round'
import { useMessages } from '../ui/shell/settings'
import { useKeyLabel } from './key-labels'

const props = defineProps<{ view: RoundView; language: string }>()
const t = useMessages()
const labelOf = useKeyLabel()
const labels = (keys: string[]): string[] => keys.map((key) => labelOf(key, props.language))
const right = computed(() => labels(props.view.hits).join(' '))
const wrong = computed(() => [...labels(props.view.misses), ...props.view.wrongWords].join(' '))
</script>

<template>
  <div class="guesses">
    <p v-if="right" class="right">
      <Check role="img" :aria-label="t.play.right" /><bdi class="one-line" :lang="language">{{ right }}</bdi>
    </p>
    <p v-if="wrong" class="wrong problem">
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
