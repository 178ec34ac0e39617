<script setup lang="ts">
import type { SceneName } from '../../../shared/players/settings'
import './palette.css'
import './motion.css'

defineProps<{ name: SceneName }>()
</script>

<template>
  <svg viewBox="0 0 400 400" aria-hidden="true" :data-scene="name">
    <slot />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 100%;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
