<script setup lang="ts">
import { useId } from 'vue'
import InkShapes from '../../scenes/drawing/InkShapes.vue'
import '../../scenes/drawing/palette.css'
import type { Shape } from '../../scenes/drawing/shapes'

defineProps<{ name: string; note?: string; picture: readonly Shape[] }>()
const noteId = useId()
</script>

<template>
  <button type="button" :aria-label="name" :aria-describedby="note && noteId">
    <svg class="drawing" viewBox="0 0 400 400" aria-hidden="true"><InkShapes :shapes="picture" /></svg>
    <span class="words">
      <b>{{ name }}</b>
      <span v-if="note" :id="noteId" class="soft">{{ note }}</span>
    </span>
  </button>
</template>

<style scoped>
button {
  flex: auto;
  flex-direction: column;
  gap: 0.2rem;
  justify-content: start;
  padding: 0.4rem 0.5rem;
  border-color: var(--faint-line);
  border-bottom-width: 0.25rem;
  border-radius: 1.1rem;
}

button:hover {
  border-color: var(--accent);
}

svg {
  flex: none;
  width: min(100%, 10rem, 21vh);
  stroke-linecap: round;
  stroke-linejoin: round;
  transition: rotate 0.15s ease-out;
}

button:hover svg {
  rotate: -3deg;
}

.words {
  display: grid;
  gap: 0.15rem;
}

b {
  font-size: 1.15em;
  line-height: 1.15;
}

.soft {
  font-size: 0.9em;
}
</style>
