<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '../../ui/IconButton.vue'
import { languageName } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { useVoice } from './store'

/** Picks among the voices for a language, if there are several, and says something in the one that is picked. */
const props = defineProps<{ language: string }>()
const settings = useSettings()
const voice = useVoice()
const t = useMessages()
const label = computed(() => {
  const language = new Intl.DisplayNames([settings.language], { type: 'language' }).of(props.language)
  return t.value.speech.voiceFor({ language: language ?? props.language })
})
const options = computed(() =>
  voice
    .voicesFor(props.language)
    .map(({ name, lang }) => [name, name.includes('(') ? name : `${name} (${lang})`] as const),
)

/** The language's own name and a count, which any voice says in its language. A word of the list could be the secret. */
const hear = (): void => voice.say(`${languageName(props.language, props.language)}: 1, 2, 3`, props.language)

function choose(name: string): void {
  settings.change({ voices: { ...settings.chosen.voices, [props.language]: name } })
  hear()
}
</script>

<template>
  <div v-if="voice.stateFor(language) === 'ready' && options.length > 1" class="voice">
    <SelectField :label :value="voice.voiceFor(language)?.name ?? ''" :options @choose="choose" />
    <IconButton :icon="Volume2" :label="t.speech.hearVoice" @click="hear" />
  </div>
</template>

<style scoped>
.voice {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.5rem;
  align-items: end;
}
</style>
