<script setup lang="ts">
import { computed } from 'vue'
import type { Reward } from '../../../shared/players/rewards'
import { companionAt } from '../../scenes/drawing/companions'
import { costumeAt } from '../../scenes/drawing/costumes'
import { FACES } from '../../scenes/drawing/faces'
import InkShapes from '../../scenes/drawing/InkShapes.vue'
import '../../scenes/drawing/palette.css'
import { oval, placed, solid } from '../../scenes/drawing/shapes'

const HEAD = { x: 50, y: 69, size: 0.72 }

const props = defineProps<{ reward: Reward }>()
const shapes = computed(() =>
  props.reward.kind === 'companion'
    ? companionAt(props.reward.name, { x: 50, y: 94 })
    : [
        ...placed([solid(oval(0, 0, 38, 36), 'skin', 2.9), ...FACES.happy], HEAD),
        ...costumeAt(props.reward.name, HEAD),
      ],
)
</script>

<template>
  <svg class="drawing" viewBox="0 0 100 100" aria-hidden="true"><InkShapes :shapes /></svg>
</template>

<style scoped>
svg {
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
