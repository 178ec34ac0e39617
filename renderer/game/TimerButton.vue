<script setup lang="ts">
import { Pause, Play } from '@lucide/vue'
import { computed } from 'vue'
import { useSession } from '../session/store'
import { useMessages } from '../shell/settings'

const LAST_SECONDS = 10

const props = defineProps<{ seconds: number; isPaused: boolean }>()
const session = useSession()
const t = useMessages()
const clock = computed(
  () => `${Math.floor(props.seconds / 60)}:${String(props.seconds % 60).padStart(2, '0')}`,
)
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
</template>

<style scoped>
button {
  font-size: 1.15em;
}
</style>
