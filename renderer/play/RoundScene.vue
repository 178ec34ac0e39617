<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { RoundView } from '../../shared/game/round'
import type { Play } from '../../shared/game/session/play'
import { SCENES } from '../scenes/scenes'
import { afterPaint } from '../ui/shell/after-paint'
import { useSettings } from '../ui/shell/settings'

const props = defineProps<{ play: Play; view: Pick<RoundView, 'livesLeft' | 'outcome'> }>()
const settings = useSettings()
const stage = computed(() => {
  const { lives } = props.play.round.rules
  return { key: props.play.id, lives, lost: lives - props.view.livesLeft, outcome: props.view.outcome }
})

// The scene is most of a frame's work, so it follows the letter and does not hold it up.
const shown = shallowRef(stage.value)
watch(stage, () => afterPaint(() => (shown.value = stage.value)))
</script>

<template>
  <div class="scene"><component :is="SCENES[settings.chosen.scene]" v-bind="shown" /></div>
</template>

<style scoped>
.scene {
  contain: strict;
  pointer-events: none;
}
</style>
