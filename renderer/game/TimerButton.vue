<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { computed } from 'vue'
import { useMessages } from '../settings/store'
import { useGame } from './store'
import { useTimer } from './timer'

const LAST_SECONDS = 10

const props = defineProps<{ seconds: number }>()
const [game, timer, t] = [useGame(), useTimer(), useMessages()]
const clock = computed(
  () => `${Math.floor(props.seconds / 60)}:${String(props.seconds % 60).padStart(2, '0')}`,
)
</script>

<template>
  <button type="button" class="quiet" :disabled="!game.isPlaying" @click="timer.toggle()">
    <component :is="timer.isPaused ? Play : Pause" aria-hidden="true" />
    <span class="spoken">{{ timer.isPaused ? t.play.resume : t.play.pause }}</span>
    <b :class="{ problem: seconds <= LAST_SECONDS }">{{ clock }}</b>
  </button>
</template>

<style scoped>
button {
  font-size: 1.15em;
}
</style>
