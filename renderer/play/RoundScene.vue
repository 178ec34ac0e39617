<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { RoundView } from '../../shared/game/round'
import type { Play } from '../../shared/game/session/play'
import PlayerScene from '../game/PlayerScene.vue'
import { afterPaint } from '../ui/shell/after-paint'

const props = defineProps<{ play: Play; view: Pick<RoundView, 'livesLeft' | 'outcome'> }>()
const stage = computed(() => {
  const { lives } = props.play.round.rules
  return { key: props.play.id, lives, lost: lives - props.view.livesLeft, outcome: props.view.outcome }
})

// The scene is most of a frame's work, so it follows the letter and does not hold it up.
const shown = shallowRef(stage.value)
watch(stage, () => afterPaint(() => (shown.value = stage.value)))
</script>

<template>
  <div class="scene"><PlayerScene v-bind="shown" /></div>
</template>

<style scoped>
.scene {
  contain: strict;
  pointer-events: none;
}
</style>
