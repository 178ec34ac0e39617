<script setup lang="ts">
import { computed } from 'vue'
import { companionAt } from '../drawing/companions'
import SceneFace from '../drawing/SceneFace.vue'
import InkShapes from '../drawing/InkShapes.vue'
import MovingPart from '../drawing/MovingPart.vue'
import SceneFrame from '../drawing/SceneFrame.vue'
import { between } from '../drawing/shapes'
import { missesShown, moodOf, progressOf, type SceneProps } from '../scene'
import { FIELD, FLAKES, SNOW_CLOUD, SPRING, sproutsAfter, SUN, THAW } from './field'
import { cheeringPose, FOOT, poseAt } from './melting'
import SnowFigure from './SnowFigure.vue'

const props = defineProps<SceneProps>()

const won = computed(() => props.outcome === 'won')
const melted = computed(() => (won.value ? 0 : progressOf(props)))
const misses = computed(() => (won.value ? 0 : missesShown(props)))
const pose = computed(() => (won.value ? cheeringPose() : poseAt(melted.value)))
const sun = computed(() => ({
  x: between(330, 270, melted.value),
  y: between(won.value ? 48 : 66, 116, melted.value),
  size: between(0.55, 1.25, melted.value),
}))
const friend = computed(() => companionAt(props.companion, { x: 60, y: 380, size: 1.1 }))
</script>

<template>
  <SceneFrame name="snowman">
    <InkShapes :shapes="FIELD" />
    <InkShapes class="thaw" :shapes="THAW" :style="{ opacity: melted }" />
    <MovingPart :place="sun">
      <InkShapes :shapes="SUN" />
      <SceneFace :mood="outcome === 'lost' ? 'sheepish' : 'happy'" />
    </MovingPart>
    <InkShapes v-for="(sprout, index) in sproutsAfter(misses)" :key="index" :shapes="sprout" drawn />
    <InkShapes v-if="outcome === 'lost'" :shapes="SPRING" drawn :delay="500" />
    <g v-if="won">
      <InkShapes class="scene-appear" :shapes="SNOW_CLOUD" />
      <InkShapes
        v-for="(flake, index) in FLAKES"
        :key="index"
        class="flake"
        :shapes="flake"
        :style="{ animationDelay: `${(index % 5) * 130}ms` }"
      />
    </g>
    <g :transform="`translate(${FOOT.x} ${FOOT.y})`">
      <InkShapes class="thaw scene-morph" :shapes="pose.puddle" :style="{ opacity: misses > 0 ? 1 : 0 }" />
      <SnowFigure :class="{ 'scene-hop': won }" :pose :costume :mood="moodOf(props)" />
      <InkShapes v-if="misses > 0 && melted < 1" :key="misses" class="drips" :shapes="pose.drips" />
    </g>
    <InkShapes :shapes="friend" />
  </SceneFrame>
</template>

<style scoped>
.thaw {
  transition: opacity var(--scene-glide);
}

.drips {
  animation: fall 600ms ease-in;
}

.flake {
  animation: fall 1400ms ease-out backwards;
}

@keyframes fall {
  from {
    opacity: 0;
    transform: translateY(-36px);
  }
}
</style>
