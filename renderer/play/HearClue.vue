<script setup lang="ts">
import { Volume2 } from '@lucide/vue'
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

async function hear(): Promise<void> {
  const { play } = session.value
  if (!play) return
  const language = await languageOf(play)
  if (session.value.play?.id === play.id) voice.sayOrExplain(props.clue, language)
}
</script>

<template>
  <IconButton
    v-if="voice.hasVoices && spokenText(clue)"
    class="in-line"
    :icon="Volume2"
    :label="t.speech.hearClue"
    @mousedown.prevent
    @click="hear"
  />
</template>
