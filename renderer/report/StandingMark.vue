<script setup lang="ts">
import type { Standing } from '../../shared/report/standing'

defineProps<{ standing: Standing }>()
</script>

<template>
  <span class="mark" :class="standing" />
</template>

<style scoped>
.mark {
  display: inline-block;
  flex: none;
  width: 1rem;
  height: 1rem;
  background: currentcolor;
  forced-color-adjust: preserve-parent-color;
  print-color-adjust: exact;
}

.known {
  border-radius: 50%;
  color: var(--accent);
}

.shaky {
  color: light-dark(#b87400, #f2c14e);
  clip-path: polygon(50% 4%, 100% 94%, 0 94%);
}

.missed {
  color: var(--danger);
  clip-path: polygon(
    18% 0,
    50% 32%,
    82% 0,
    100% 18%,
    68% 50%,
    100% 82%,
    82% 100%,
    50% 68%,
    18% 100%,
    0 82%,
    32% 50%,
    0 18%
  );
}

.notMet {
  color: var(--line);
  clip-path: inset(44% 25%);
}

@media (forced-colors: active) {
  .mark {
    color: CanvasText;
  }
}
</style>
