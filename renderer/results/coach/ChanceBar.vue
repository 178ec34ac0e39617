<script setup lang="ts">
import { useFigures } from './figures'

defineProps<{ chance: number }>()
const figures = useFigures()
</script>

<template>
  <span class="chance">
    <span class="bar" :style="{ '--share': `${chance * 100}%` }" />{{ figures.chance(chance) }}
  </span>
</template>

<style scoped>
.chance {
  display: grid;
  grid-template-columns: minmax(1.5em, 3.5em) 2.9em;
  gap: 0.3em;
  align-items: center;
  text-align: end;
  white-space: nowrap;
}

.bar {
  height: 0.5em;
  border-radius: 0.25em;
  background: linear-gradient(var(--onward), var(--fill, var(--accent)) var(--share), var(--faint-line) 0);
}
</style>
