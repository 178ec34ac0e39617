<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
import { computed } from 'vue'
import { spokenText } from '../../shared/speech/spoken'
import IconButton from '../controls/IconButton.vue'
import { useMessages } from '../shell/settings'
import { useVoice } from './store'

/** Speaks a text, and shows only if it can. Its label is “Hear the word” unless one is given. */
const props = defineProps<{ text: string; language: string; label?: string }>()
const messages = useMessages()
const voice = useVoice()
const canSpeak = computed(() => spokenText(props.text) !== '' && voice.stateFor(props.language) === 'ready')
</script>

<template>
  <!-- A click leaves the focus where it is, so that typing goes on and Enter still means what it did. -->
  <IconButton
    v-if="canSpeak"
    :icon="Volume2"
    :label="label ?? messages.speech.hearWord"
    @mousedown.prevent
    @click="voice.say(text, language)"
  />
</template>
