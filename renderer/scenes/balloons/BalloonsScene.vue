<script setup lang="ts">
import { computed } from 'vue'
import ConfettiBurst from '../drawing/ConfettiBurst.vue'
import { companionAt } from '../drawing/companions'
import { costumeAt } from '../drawing/costumes'
import SceneFace from '../drawing/SceneFace.vue'
import { SKY } from '../drawing/scenery'
import InkShapes from '../drawing/InkShapes.vue'
import MovingPart from '../drawing/MovingPart.vue'
import SceneFrame from '../drawing/SceneFrame.vue'
import { moodOf, type SceneProps } from '../scene'
import BalloonBunch from './BalloonBunch.vue'
import { balloonsLeft, gripOf } from './bunch'
import { FROG, GIRL, GRIP, LIMP_STRINGS } from './girl'
import { DUCK, PARK, RAINBOW, LOST_BALLOON, SPLASH, WATERLINE } from './pond'

const props = defineProps<SceneProps>()

const won = computed(() => props.outcome === 'won')
const sunk = computed(() => props.outcome === 'lost')
const friend = computed(() => companionAt(props.companion, { x: 56, y: 378, size: 1.15 }))
const hat = computed(() => costumeAt(props.costume))
</script>

<template>
  <SceneFrame name="balloons">
    <InkShapes :shapes="SKY" />
    <InkShapes v-if="won" :shapes="RAINBOW" drawn />
    <InkShapes :shapes="PARK" />
    <ConfettiBurst v-if="won" />
    <MovingPart :place="{ x: sunk ? 294 : 276, y: 358, turn: sunk ? 10 : 0 }">
      <InkShapes :shapes="DUCK" />
    </MovingPart>
    <g :class="{ 'above-water': sunk }">
      <MovingPart :place="gripOf(props)">
        <g :class="{ soar: won }">
          <BalloonBunch :lives :left="won ? lives : balloonsLeft(props)" />
          <g :transform="`rotate(${sunk ? 0 : 9}) scale(.64) translate(${-GRIP.x} ${-GRIP.y})`">
            <InkShapes v-if="sunk" :shapes="LIMP_STRINGS" drawn />
            <InkShapes :shapes="won ? GIRL.waving : GIRL.holding" />
            <SceneFace :mood="moodOf(props)" />
            <InkShapes :shapes="hat" />
            <InkShapes v-if="sunk && !costume" class="frog" :shapes="FROG" />
          </g>
        </g>
      </MovingPart>
    </g>
    <g v-if="sunk">
      <InkShapes :shapes="WATERLINE" drawn :delay="150" />
      <InkShapes class="runaway" :shapes="LOST_BALLOON" />
      <InkShapes class="splash" :shapes="SPLASH" />
    </g>
    <InkShapes :shapes="friend" />
  </SceneFrame>
</template>

<style scoped>
.soar {
  animation: soar 900ms ease-in-out 300ms 2;
}

.above-water {
  clip-path: inset(0 0 50px) view-box;
}

.splash {
  transform-origin: 196px 352px;
  animation: splash 450ms ease-out 250ms backwards;
}

.runaway {
  transform-origin: 300px 66px;
  animation: fly-off 1600ms ease-out;
}

.frog {
  animation: leap-on 500ms ease-in-out 700ms backwards;
}

@keyframes soar {
  30% {
    transform: translate(-12px, -5px) rotate(-7deg);
  }
  70% {
    transform: translate(10px, 3px) rotate(4deg);
  }
}

@keyframes fly-off {
  from {
    transform: translate(-76px, 22px) rotate(-16deg) scale(2.1);
  }
}

@keyframes splash {
  from {
    opacity: 0;
    transform: scale(0.4);
  }
}

@keyframes leap-on {
  0% {
    opacity: 0;
    transform: translate(-110px, 130px);
  }
  60% {
    opacity: 1;
    transform: translate(-36px, -40px);
  }
}
</style>
