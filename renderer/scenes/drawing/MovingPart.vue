<script setup lang="ts">
import type { Placement } from './shapes'

/** Holds a drawing at a place, and glides there when the place changes. */
defineProps<{ place: Placement }>()
</script>

<template>
  <g
    class="moving-part"
    :style="{
      transform: `translate(${place.x}px, ${place.y}px) rotate(${place.turn ?? 0}deg) scale(${place.size ?? 1})`,
    }"
  >
    <slot />
  </g>
</template>

<style scoped>
.moving-part {
  transition: transform var(--scene-glide);
}
</style>
