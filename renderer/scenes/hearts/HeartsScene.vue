<script setup lang="ts">
import { computed } from 'vue'
import ConfettiBurst from '../drawing/ConfettiBurst.vue'
import { companionAt } from '../drawing/companions'
import { costumeAt } from '../drawing/costumes'
import SceneFace from '../drawing/SceneFace.vue'
import InkShapes from '../drawing/InkShapes.vue'
import MovingPart from '../drawing/MovingPart.vue'
import SceneFrame from '../drawing/SceneFrame.vue'
import { between } from '../drawing/shapes'
import { missesShown, moodOf, progressOf, type SceneProps } from '../scene'
import { archOf, levelAt } from './layout'
import LifeHeart from './LifeHeart.vue'
import { BACKDROP, BIG_HEART, CRACK_AND_PLASTER, CROWN, LEFT_ARM, RIGHT_ARM } from './parts'

const props = defineProps<SceneProps>()

const won = computed(() => props.outcome === 'won')
const arch = computed(() => archOf(props.lives))
const left = computed(() => props.lives - (won.value ? 0 : missesShown(props)))
const drained = computed(() => (won.value ? 0 : progressOf(props)))
const armLift = computed(() => (won.value ? 42 : between(-12, -64, drained.value)))
const shoulder = computed(() => (won.value ? { x: 86, y: -16 } : { x: 72, y: 14 }))
const friend = computed(() => companionAt(props.companion, { x: 304, y: 384, size: 1.05 }))
const hat = computed(() => costumeAt(props.costume, { x: -40, y: -40, turn: -14, size: 1.05 }))
</script>

<template>
  <SceneFrame name="hearts">
    <InkShapes :shapes="BACKDROP" />
    <ConfettiBurst v-if="won" />
    <MovingPart v-for="(place, index) in arch" :key="index" :place>
      <g :class="{ beat: won }" :style="{ animationDelay: `${(index / lives) * 600}ms` }">
        <LifeHeart :whole="index < left" />
      </g>
    </MovingPart>
    <g transform="translate(200 354) scale(.92)">
      <g :class="{ 'scene-hop': won, 'scene-sway': outcome === 'lost' }">
        <g transform="translate(0 -122)">
          <InkShapes :shapes="BIG_HEART.legs" />
          <MovingPart :place="{ x: -shoulder.x, y: shoulder.y, turn: armLift }"
            ><InkShapes :shapes="LEFT_ARM"
          /></MovingPart>
          <MovingPart :place="{ ...shoulder, turn: -armLift }"><InkShapes :shapes="RIGHT_ARM" /></MovingPart>
          <InkShapes :shapes="BIG_HEART.empty" />
          <InkShapes class="colour" :shapes="BIG_HEART.colour" :style="{ clipPath: levelAt(drained) }" />
          <InkShapes :shapes="BIG_HEART.outline" />
          <g transform="translate(0 -4) scale(1.5)"><SceneFace :mood="moodOf(props)" /></g>
          <InkShapes v-if="outcome === 'lost'" :shapes="CRACK_AND_PLASTER" drawn :delay="350" />
          <InkShapes :shapes="hat" />
          <InkShapes v-if="won && !costume" :shapes="CROWN" drawn />
        </g>
      </g>
    </g>
    <InkShapes :shapes="friend" />
  </SceneFrame>
</template>

<style scoped>
.colour {
  transition: clip-path var(--scene-glide);
}

.beat {
  animation: beat 600ms ease-in-out 2;
}

@keyframes beat {
  40% {
    transform: scale(1.25);
  }
}
</style>
