<script setup lang="ts">
import type { Standing } from '../../../shared/results/standing'

defineProps<{ standing: Standing; isOwnSay?: boolean }>()

/** A speech bubble. */
const OWN_SAY = 'M4 1h8a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H8l-4 4v-4a3 3 0 0 1-3-3V4a3 3 0 0 1 3-3z'

const SHAPES: Record<Standing, string> = {
  known: 'M1 8a7 7 0 1 0 14 0A7 7 0 1 0 1 8z',
  learning: 'M8 1l8 14H0z',
  missed: 'M3 0l5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5-5-5z',
  notMet: 'M4 7h8v2H4z',
}
</script>

<template>
  <svg class="mark" :class="standing" viewBox="0 0 16 16" aria-hidden="true">
    <path :d="isOwnSay ? OWN_SAY : SHAPES[standing]" />
  </svg>
</template>

<style scoped>
.mark {
  flex: none;
  width: 0.9rem;
  height: 0.9rem;
}

.known {
  fill: var(--accent);
}

.learning {
  fill: light-dark(#b87400, #f2c14e);
}

.missed {
  fill: var(--danger);
}

.notMet {
  fill: var(--line);
}

@media (forced-colors: active) {
  .mark {
    fill: CanvasText;
  }
}
</style>
