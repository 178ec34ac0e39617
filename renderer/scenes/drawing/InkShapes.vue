<script setup lang="ts">
import { computed } from 'vue'
import { retraced, type Shape, type Tint } from './shapes'

const {
  shapes,
  drawn,
  delay = 0,
} = defineProps<{
  shapes: readonly Shape[]
  /** Whether the pen draws the shapes one by one as they appear. */
  drawn?: boolean
  /** Milliseconds before it starts. */
  delay?: number
}>()

const paths = computed(() => retraced(shapes))

const paint = (tint?: Tint): string => (tint ? `var(--tint-${tint})` : 'none')
const startOf = (index: number): string => `${delay + index * Math.min(45, 220 / paths.value.length)}ms`
</script>

<template>
  <g :class="{ drawn }">
    <path
      v-for="(shape, index) in paths"
      :key="index"
      :d="shape.d"
      :fill="paint(shape.fill)"
      :stroke="paint(shape.stroke)"
      :stroke-width="shape.width"
      :stroke-dasharray="shape.dashed ? '3 7' : undefined"
      :transform="shape.transform"
      :pathLength="drawn ? 1 : undefined"
      :style="drawn ? { animationDelay: startOf(index) } : undefined"
    />
  </g>
</template>

<style scoped>
.drawn path {
  animation: draw 380ms ease-out backwards;
}

@keyframes draw {
  0% {
    stroke-dasharray: 1 2;
    stroke-dashoffset: 1;
    stroke-opacity: 0;
  }
  4% {
    stroke-opacity: 1;
  }
  0%,
  40% {
    fill-opacity: 0;
  }
  100% {
    stroke-dasharray: 1 2;
    stroke-dashoffset: 0;
  }
}
</style>
