<script setup lang="ts">
import InkShapes from '../drawing/InkShapes.vue'
import { LIFE } from './parts'

defineProps<{ whole: boolean }>()
</script>

<template>
  <InkShapes v-if="whole" :shapes="LIFE.whole" />
  <g v-else>
    <InkShapes class="scene-appear" :shapes="LIFE.gone" />
    <InkShapes
      v-for="(half, index) in LIFE.halves"
      :key="index"
      class="half"
      :shapes="half"
      :style="{ '--side': index * 2 - 1 }"
    />
  </g>
</template>

<style scoped>
.half {
  opacity: 0;
  transform-origin: 0 23px;
  animation: break 700ms ease-in;
}

@keyframes break {
  0% {
    opacity: 1;
    animation-timing-function: ease-out;
  }
  35% {
    opacity: 1;
    transform: rotate(calc(var(--side) * 16deg));
  }
  100% {
    opacity: 0;
    transform: translate(calc(var(--side) * 8px), 30px) rotate(calc(var(--side) * 40deg));
  }
}
</style>
