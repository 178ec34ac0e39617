<script setup lang="ts">
import { lookOf } from './team-look'

defineProps<{ team: number }>()
</script>

<template>
  <component
    :is="lookOf(team).shape"
    class="mark"
    :style="{ '--team': lookOf(team).colour }"
    aria-hidden="true"
  />
</template>

<style scoped>
.mark {
  width: 0.9em;
  height: 0.9em;
  color: var(--mark, var(--team));
  fill: currentColor;
}
</style>
