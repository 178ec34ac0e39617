<script setup lang="ts">
import { Heart } from '@lucide/vue'
import { useMessages } from '../ui/shell/settings'

defineProps<{ lives: number; left: number }>()
const t = useMessages()
</script>

<template>
  <div class="lives" role="img" :aria-label="t.play.livesLeft({ lives: left })" :style="{ '--lives': lives }">
    <span class="hearts"><Heart v-for="life in lives" :key="life" :class="{ gone: life > left }" /></span>
    <b>{{ left }}/{{ lives }}</b>
  </div>
</template>

<style scoped>
.lives,
.hearts {
  display: flex;
  align-items: center;
}

.lives {
  gap: 0.6rem;
  font-size: 1.25em;
}

.lucide {
  width: min(1.3em, 17rem / var(--lives));
  color: var(--danger);
  fill: currentColor;
  scale: 0.92;
}

.gone {
  color: var(--line);
  fill: none;
  scale: 0.75;
}
</style>
