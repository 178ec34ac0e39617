<script setup lang="ts">
import { computed } from 'vue'
import type { Costume } from '../../../shared/players/rewards'
import { costumeAt } from '../drawing/costumes'
import SceneFace from '../drawing/SceneFace.vue'
import InkShapes from '../drawing/InkShapes.vue'
import MovingPart from '../drawing/MovingPart.vue'
import type { Mood } from '../scene'
import type { Pose } from './melting'
import { BUTTON, CARROT, HAT, LEFT_ARM, RIGHT_ARM, SCARF, SCARF_END } from './parts'

const props = defineProps<{ pose: Pose; mood: Mood; costume: Costume | null | undefined }>()
const hat = computed(() => (props.costume ? costumeAt(props.costume, { x: 0, y: 34 }) : HAT))
</script>

<template>
  <g>
    <InkShapes class="scene-morph" :shapes="pose.body" />
    <MovingPart :place="pose.leftArm"><InkShapes :shapes="LEFT_ARM" /></MovingPart>
    <MovingPart :place="pose.rightArm"><InkShapes :shapes="RIGHT_ARM" /></MovingPart>
    <MovingPart v-for="(place, index) in pose.buttons" :key="index" :place>
      <InkShapes :shapes="BUTTON" />
    </MovingPart>
    <InkShapes class="scene-morph" :shapes="pose.head" />
    <MovingPart :place="pose.scarfEnd"><InkShapes :shapes="SCARF_END" /></MovingPart>
    <MovingPart :place="pose.scarf"><InkShapes :shapes="SCARF" /></MovingPart>
    <MovingPart :place="pose.face">
      <SceneFace :mood />
      <InkShapes :shapes="CARROT" transform="translate(-1 6) scale(.8)" />
    </MovingPart>
    <MovingPart :place="pose.hat"><InkShapes :shapes="hat" /></MovingPart>
  </g>
</template>
