<script setup lang="ts">
import { computed } from 'vue'
import InkShapes from '../drawing/InkShapes.vue'
import MovingPart from '../drawing/MovingPart.vue'
import { bunchOf } from './bunch'

const { lives } = defineProps<{ lives: number; left: number }>()

const bunch = computed(() => bunchOf(lives))
</script>

<template>
  <g>
    <InkShapes v-for="({ string }, index) in bunch.slice(0, left)" :key="index" :shapes="string" />
    <MovingPart v-for="({ place, skin, shreds }, index) in bunch" :key="index" :place>
      <InkShapes v-if="index < left" class="inflate" :shapes="skin" />
      <InkShapes v-else-if="index > 0" class="pop" :shapes="shreds" />
    </MovingPart>
  </g>
</template>

<style scoped>
.inflate {
  transform-origin: 0 36px;
  animation: inflate 380ms cubic-bezier(0.3, 1.4, 0.6, 1);
}

.pop {
  opacity: 0;
  animation: pop 520ms ease-out;
}

@keyframes inflate {
  from {
    transform: scale(0.4);
  }
}

@keyframes pop {
  0% {
    opacity: 1;
    transform: scale(0.7);
  }
  55% {
    opacity: 1;
  }
  100% {
    opacity: 0;
    transform: translateY(10px) scale(1.6);
  }
}
</style>
