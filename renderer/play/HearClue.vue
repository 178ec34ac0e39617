<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
import { computed } from 'vue'
import { wordSaid } from '../../shared/letters/speech/parts'
import type { Play } from '../../shared/game/session/play'
import { spokenText } from '../../shared/letters/speech/spoken'
import { bridge } from '../bridge'
import IconButton from '../ui/IconButton.vue'
import { useDecks } from '../game/decks'
import { useSession } from '../game/store'
import { useMessages } from '../ui/shell/settings'
import { useVoice } from '../game/voice/store'

/** Reads out the clue of the round in hand as it is shown, in the language of its list's clues. */
const props = defineProps<{ clue: string }>()
const session = useSession()
const voice = useVoice()
const t = useMessages()

async function languageOf({ list, reversed, round }: Play): Promise<string> {
  const held = list && useDecks().byId.get(list.id)?.list
  if (reversed || !held) return reversed?.language ?? round.rules.language
  const { languageOfClues } = await import('../../shared/letters/speech/clue-language')
  return languageOfClues(held, bridge.guessLanguage)
}

/** The clue of a round that is played the other way round is the list's word, which may have been recorded. */
const speech = computed(() => {
  const entry = session.value.play?.reversed?.entry
  return entry?.sound ? wordSaid(entry) : props.clue
})

async function hear(): Promise<void> {
  const { play } = session.value
  if (!play) return
  const language = await languageOf(play)
  if (session.value.play?.id === play.id) voice.sayOrExplain(speech.value, language)
}
</script>

<template>
  <IconButton
    v-if="(voice.hasVoices || voice.isRecorded(speech)) && spokenText(clue)"
    class="in-line"
    :icon="Volume2"
    :label="t.speech.hearClue"
    @mousedown.prevent
    @click="hear"
  />
</template>
