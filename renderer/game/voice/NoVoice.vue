<script setup lang="ts">
import { adviceFor } from './advice'
import { useVoice } from './store'

/** Says how to add a voice for a language, and shows only if the system has none. */
defineProps<{ language: string }>()
const voice = useVoice()
</script>

<template>
  <p v-if="voice.stateFor(language) === 'none'" class="no-voice soft">{{ adviceFor(language) }}</p>
</template>

<style scoped>
.no-voice {
  font-size: 0.85em;
}
</style>
