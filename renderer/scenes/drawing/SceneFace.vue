<script setup lang="ts">
import InkShapes from './InkShapes.vue'
import type { Mood } from '../scene'
import { FACES } from './faces'

defineProps<{ mood: Mood }>()
</script>

<template>
  <InkShapes :key="mood" class="face" :shapes="FACES[mood]" />
</template>

<style scoped>
.face {
  animation: react 260ms ease-out;
}

@keyframes react {
  from {
    transform: scale(1.08, 0.8);
  }
}
</style>
