<script setup lang="ts">
import { computed, useId } from 'vue'
import { graphemesOf } from '../../../shared/letters/graphemes'
import { layoutDirection } from '../../../shared/locales/writing'
import InkShapes from '../../scenes/drawing/InkShapes.vue'
import '../../scenes/drawing/palette.css'
import { useSettings } from '../../ui/shell/settings'
import type { Picture } from './pictures/picture'

const props = defineProps<{ name: string; note?: string; picture: Picture }>()
const settings = useSettings()
const noteId = useId()

const letters = computed(() => {
  const { word } = props.picture
  if (!word) return []
  const texts = graphemesOf(settings.messages.welcome.pictured[word.name])
  const places = layoutDirection(settings.language) === 'rtl' ? word.places.toReversed() : word.places
  return places.map(({ x, y, turn = 0, size = 1, ink }, at) => {
    const transform = `translate(${x} ${y}) rotate(${turn}) scale(${size})`
    return { text: texts[at], transform, fill: `var(--tint-${ink})` }
  })
})
</script>

<template>
  <button type="button" :aria-label="name" :aria-describedby="note && noteId">
    <svg class="drawing" viewBox="0 0 400 400" aria-hidden="true">
      <InkShapes :shapes="picture.shapes" />
      <text v-for="{ text, transform, fill } in letters" :key="transform" y="14" :transform :fill>
        {{ text }}
      </text>
    </svg>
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

text {
  font-size: 44px;
  font-weight: 700;
  text-anchor: middle;
}

text:lang(zh),
text:lang(ja),
text:lang(ar) {
  font-size: 38px;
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
