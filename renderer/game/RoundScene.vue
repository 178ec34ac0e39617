<script setup lang="ts">
import { computed } from 'vue'
import type { RoundView } from '../../shared/engine/round'
import type { Play } from '../../shared/session/play'
import { SCENES } from '../scenes/scenes'
import { useSettings } from '../shell/settings'

const props = defineProps<{ play: Play; view: Pick<RoundView, 'livesLeft' | 'outcome'> }>()
const settings = useSettings()
const stage = computed(() => {
  const { lives } = props.play.round.rules
  return { key: props.play.id, lives, lost: lives - props.view.livesLeft, outcome: props.view.outcome }
})
</script>

<template>
  <div class="scene"><component :is="SCENES[settings.chosen.scene]" v-bind="stage" /></div>
</template>

<style scoped>
.scene {
  contain: strict;
  pointer-events: none;
}
</style>
