<script setup lang="ts">
import { computed } from 'vue'
import { useSettings } from '../shell/settings'
import { useSystem } from '../shell/system'
import { useVoice } from './store'

/** Says how to add a voice for a language, and shows only if the system has none. */
const props = defineProps<{ language: string }>()
const settings = useSettings()
const voice = useVoice()
const system = useSystem().isMac ? 'mac' : navigator.userAgent.includes('Windows') ? 'windows' : 'linux'
const name = computed(() =>
  new Intl.DisplayNames([settings.language], { type: 'language' }).of(props.language),
)
</script>

<template>
  <p v-if="voice.stateFor(language) === 'none'" class="no-voice">
    <template v-if="language === 'und'">{{ settings.messages.speech.noLanguage }}</template>
    <template v-else>
      {{ settings.messages.speech.noVoice(name ?? language) }} {{ settings.messages.speech.addVoice[system] }}
    </template>
  </p>
</template>

<style scoped>
.no-voice {
  margin: 0;
  color: var(--ink-soft);
  font-size: 0.9rem;
}
</style>
