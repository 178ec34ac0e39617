<script setup lang="ts">
import { createRandom } from '../../../shared/game/random'
import InkShapes from './InkShapes.vue'
import { between, oval, partyTint, placed, solid, type Shape } from './shapes'

const CUTS = [
  'M-5-3l10-1l1 7l-10 1Z',
  oval(0, 0, 3.8),
  'M0-8l2.4 5l5.6 1l-4 4l1 5.6l-5-2.8l-5 2.8l1-5.6l-4-4l5.6-1Z',
]
const COUNT = 26

/** Scraps of paper scattered in an arch, clear of whoever stands in the middle. */
function scatterConfetti(): Shape[][] {
  const random = createRandom(4)
  return Array.from({ length: COUNT }, (_, index) => {
    const angle = between(-2, 2, index / (COUNT - 1))
    const reach = (index % 2 === 0 ? 168 : 128) + random() * 18
    const place = { x: 200 + Math.sin(angle) * reach, y: 208 - Math.cos(angle) * reach, turn: random() * 180 }
    return placed([solid(CUTS[index % CUTS.length] ?? '', partyTint(index), 1.2)], place)
  })
}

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
