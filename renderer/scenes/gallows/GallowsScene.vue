<script setup lang="ts">
import { computed } from 'vue'
import ConfettiBurst from '../drawing/ConfettiBurst.vue'
import { companionAt } from '../drawing/companions'
import { costumeAt } from '../drawing/costumes'
import SceneFace from '../drawing/SceneFace.vue'
import InkShapes from '../drawing/InkShapes.vue'
import MovingPart from '../drawing/MovingPart.vue'
import SceneFrame from '../drawing/SceneFrame.vue'
import { moodOf, type SceneProps } from '../scene'
import { CHEERING_FIGURE } from './stick-figure'
import { BIRD, MEADOW, BUNTING, PERCHES, RAIN, RAIN_CLOUD, SUN } from './meadow'
import { HOOK, piecesShown, PLAN, ROPE_LENGTH } from './pieces'

const props = defineProps<SceneProps>()

const won = computed(() => props.outcome === 'won')
const mood = computed(() => moodOf(props))
// After a win the whole frame stands, to carry the flags.
const pieces = computed(() => piecesShown(won.value ? { ...props, lost: props.lives } : props))
const frame = computed(() => pieces.value.filter(({ layer }) => layer === 'frame'))
const figure = computed(() => pieces.value.filter(({ layer }) => layer === 'figure'))
const shows = (piece: string): boolean => pieces.value.some(({ name }) => name === piece)
const friend = computed(() => companionAt(props.companion, { x: 338, y: 378, size: 1.15 }))
const hat = computed(() => costumeAt(props.costume ?? (won.value ? 'party' : null)))
</script>

<template>
  <SceneFrame name="gallows">
    <InkShapes :shapes="MEADOW" />
    <ConfettiBurst v-if="won" />
    <g transform="translate(338 72) scale(.7)">
      <InkShapes :shapes="SUN" />
      <SceneFace :mood="mood" />
    </g>
    <g v-if="outcome === 'lost'">
      <InkShapes class="shower" :shapes="RAIN_CLOUD" />
      <InkShapes :shapes="RAIN" drawn :delay="600" />
    </g>
    <InkShapes v-if="!shows('brace')" :shapes="PLAN" />
    <InkShapes v-for="{ name, shapes, miss, delay } in frame" :key="name" :shapes :drawn="miss > 0" :delay />
    <MovingPart :place="shows('beam') ? PERCHES.beam : PERCHES.grass">
      <InkShapes :shapes="BIRD" />
    </MovingPart>
    <g v-if="won">
      <InkShapes :shapes="BUNTING" drawn />
      <g :transform="`translate(${HOOK.x + 12} 362)`">
        <g class="leap">
          <g class="scene-hop">
            <g transform="translate(0 -164)">
              <InkShapes :shapes="CHEERING_FIGURE" />
              <SceneFace mood="joyful" />
              <InkShapes :shapes="hat" />
            </g>
          </g>
        </g>
      </g>
    </g>
    <g v-else :transform="`translate(${HOOK.x} ${HOOK.y})`">
      <g :class="{ 'scene-sway': outcome === 'lost' }">
        <g :transform="`translate(0 ${ROPE_LENGTH})`">
          <InkShapes v-for="{ name, shapes, delay } in figure" :key="name" :shapes drawn :delay />
          <g v-if="shows('head')" class="scene-appear late">
            <SceneFace :mood="mood" />
            <InkShapes :shapes="hat" />
          </g>
        </g>
      </g>
    </g>
    <InkShapes :shapes="friend" />
  </SceneFrame>
</template>

<style scoped>
g.scene-appear.late {
  animation-delay: 220ms;
}

.leap {
  animation: leap 450ms cubic-bezier(0.4, -0.6, 0.8, 0.6);
}

.shower {
  animation: roll-in 700ms ease-out;
}

@keyframes leap {
  from {
    transform: translate(-12px, -56px);
  }
}

@keyframes roll-in {
  from {
    opacity: 0;
    transform: translateY(-30px);
  }
}
</style>
