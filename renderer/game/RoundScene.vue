<script setup lang="ts">
import type { RoundView } from '../../shared/engine/round'
import type { Play } from '../../shared/state/game'
import { lagging } from '../app/after-paint'
import { SCENES } from '../scenes/scenes'
import { useSettings } from '../settings/store'

const props = defineProps<{ play: Play; view: RoundView }>()
const settings = useSettings()
const stage = lagging(() => {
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
