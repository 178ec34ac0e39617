<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { computed } from 'vue'
import { useSession } from '../game/store'
import { useMessages } from '../ui/shell/settings'

const LAST_SECONDS = 10

const props = defineProps<{ seconds: number; isPaused: boolean }>()
const session = useSession()
const t = useMessages()
const clock = computed(
  () => `${Math.floor(props.seconds / 60)}:${String(props.seconds % 60).padStart(2, '0')}`,
)
const warning = computed(() => {
  if (props.isPaused) return t.value.play.paused
  const isNearEnd = session.isPlaying && props.seconds <= LAST_SECONDS
  return isNearEnd ? t.value.screenReader.secondsLeft({ seconds: LAST_SECONDS }) : ''
})
</script>

<template>
  <button
    type="button"
    class="quiet"
    :disabled="!session.isPlaying"
    @click="session.dispatch({ kind: 'pause', isOn: !isPaused })"
  >
    <component :is="isPaused ? Play : Pause" aria-hidden="true" />
    <span class="screen-reader-only">{{ isPaused ? t.play.resume : t.play.pause }}</span>
    <b :class="{ problem: seconds <= LAST_SECONDS }">{{ clock }}</b>
  </button>
  <div class="screen-reader-only" aria-live="polite">
    <p v-if="warning" :key="warning">{{ warning }}</p>
  </div>
</template>

<style scoped>
button {
  font-size: 1.15em;
}
</style>
