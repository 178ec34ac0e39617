<script setup lang="ts">
import InkShapes from './InkShapes.vue'
import { scatterConfetti } from './confetti'

const scraps = scatterConfetti()
</script>

<template>
  <g>
    <InkShapes
      v-for="(scrap, index) in scraps"
      :key="index"
      class="scrap"
      :shapes="scrap"
      :style="{ animationDelay: `${200 + ((index * 7) % 5) * 60}ms` }"
    />
  </g>
</template>

<style scoped>
.scrap {
  transform-origin: 200px 230px;
  animation: burst 1500ms ease-out backwards;
}

@keyframes burst {
  0% {
    opacity: 0;
    transform: scale(0.15);
  }
  30% {
    opacity: 1;
    transform: translateY(-16px);
    animation-timing-function: ease-in-out;
  }
}
</style>
