<script setup lang="ts">
import { Volume2, VolumeOff } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '../../ui/IconButton.vue'
import { useMessages } from '../../ui/shell/settings'
import { useVoice, type Speech } from './store'

/** Speaks a word. With no voice it is not shown, unless it `explains`: then a click says how to add one. */
const props = defineProps<{ text: Speech; language: string; label?: string; explains?: boolean }>()
const messages = useMessages()
const voice = useVoice()
const state = computed(() => voice.stateFor(props.language, props.text))
</script>

<template>
  <!-- A click leaves the focus where it is, so that typing goes on and Enter still means what it did. -->
  <IconButton
    v-if="explains ? state !== 'off' : state === 'ready'"
    :icon="state === 'none' ? VolumeOff : Volume2"
    :label="label ?? messages.speech.hearWord"
    @mousedown.prevent
    @click="voice.sayOrExplain(text, language)"
  />
</template>
