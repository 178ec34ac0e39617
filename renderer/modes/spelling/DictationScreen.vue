<script setup lang="ts">
import { ArrowLeft, ChevronLeft, CornerDownLeft, Eye, RotateCcw } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { startRound } from '../../../shared/game/round'
import { labelOf } from '../../../shared/letters/reading'
import { dictated } from '../../../shared/letters/speech/parts'
import { isAllRevealed, wordToRead, type Dictation } from '../../../shared/modes/spelling/dictation'
import ScreenHeading from '../../play/ScreenHeading.vue'
import ToolButton from '../../ui/ToolButton.vue'
import GappedText from '../../play/GappedText.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { onWindow } from '../../ui/shell/window-events'
import NoVoice from '../../game/voice/NoVoice.vue'
import SpeakButton from '../../game/voice/SpeakButton.vue'
import { useVoice } from '../../game/voice/store'
import { sendCommand, startTask } from './commands'
import DictationAnswers from './DictationAnswers.vue'
import CluePicture from '../../play/CluePicture.vue'
import { clueOnScreen, cluePlaces } from '../../play/clues'
import { unmirroredKey } from '../../ui/arrow-keys'

const STEPS: Record<string, 'forward' | 'back'> = {
  Enter: 'forward',
  ArrowRight: 'forward',
  PageDown: 'forward',
  ArrowLeft: 'back',
  PageUp: 'back',
}

const props = defineProps<{ dictation: Dictation }>()
const dialogs = useDialogs()
const settings = useSettings()
const voice = useVoice()
const t = useMessages()
const isPeeking = ref(false)
const word = computed(() => wordToRead(props.dictation))
const speech = computed(() => (word.value ? dictated(word.value.entry, word.value.language) : []))
const isHeard = computed(() => word.value && voice.stateFor(word.value.language, speech.value) === 'ready')
/** It tells apart words that sound alike. */
const clue = computed(() => {
  if (!word.value || settings.chosen.clue === 'never') return undefined
  const { entry, language } = word.value
  const { large, line } = cluePlaces(
    clueOnScreen(startRound(entry, { language, accents: 'strict', lives: 1 })),
  )
  return { large, text: line.clue }
})
const onLabel = computed(() => {
  if (!word.value) return t.value.spelling.reveal
  return word.value === props.dictation.words.at(-1) ? t.value.spelling.toAnswers : t.value.play.next
})

watch(
  word,
  (latest) => {
    isPeeking.value = false
    if (latest) voice.say(speech.value, latest.language)
    else voice.stop()
  },
  { immediate: true },
)
onWindow('keydown', (event) => {
  const command = STEPS[unmirroredKey(event)]
  const isForButton = event.key === 'Enter' && event.target instanceof HTMLButtonElement
  if (command && !event.repeat && !isForButton && !dialogs.top && !document.querySelector(':popover-open'))
    void sendCommand(command)
})
</script>

<template>
  <section class="dictation">
    <div class="middle">
      <ScreenHeading aria-live="polite" :class="{ large: word }">
        {{
          word
            ? t.modes.wordOf({ word: dictation.step + 1, words: dictation.words.length })
            : t.spelling.pensDown
        }}
      </ScreenHeading>
      <template v-if="word">
        <div class="asked" :class="{ pictured: clue?.large }">
          <SpeakButton class="ear" :text="speech" :language="word.language" />
          <CluePicture v-if="clue?.large" v-bind="clue.large" is-secret />
        </div>
        <p v-if="clue?.text" class="clue" :class="{ long: clue.text.length > 90 }">
          <GappedText :text="clue.text" is-secret />
        </p>
        <p class="soft">{{ isHeard ? t.spelling.writeIt : t.spelling.readIt }}</p>
        <button type="button" :aria-expanded="isPeeking" @click="isPeeking = !isPeeking">
          <Eye aria-hidden="true" />{{ t.spelling.peek }}
        </button>
        <p class="peek" aria-live="polite">
          <bdi v-if="isPeeking" :lang="word.language">{{ labelOf(word.entry) }}</bdi>
        </p>
      </template>
      <DictationAnswers v-else :dictation />
      <div class="row">
        <button type="button" :disabled="dictation.step === 0" @click="sendCommand('back')">
          <ChevronLeft aria-hidden="true" />{{ t.modes.back }}
        </button>
        <button
          type="button"
          class="primary"
          :disabled="isAllRevealed(dictation)"
          @click="sendCommand('forward')"
        >
          {{ onLabel }}<CornerDownLeft aria-hidden="true" />
        </button>
      </div>
      <NoVoice v-if="word && !isHeard" :language="word.language" />
    </div>
    <div class="foot">
      <div class="tools">
        <ToolButton :icon="ArrowLeft" :label="t.spelling.learn" @click="startTask()" />
        <ToolButton :icon="RotateCcw" :label="t.spelling.restart" @click="sendCommand('restart')" />
      </div>
    </div>
  </section>
</template>

<style scoped src="../../play/round-screen.css"></style>

<style scoped>
.dictation,
.middle {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.middle {
  flex: 1;
  gap: 0.7rem;
  align-items: center;
  justify-content: center;
  padding-inline: 1.2rem;
  text-align: center;
}

h2 {
  font-size: 2rem;
  color: var(--accent);
}

.large {
  font-size: min(4rem, 9vh);
}

.asked {
  display: flex;
  gap: 2rem;
  align-items: center;
}

.pictured {
  flex: 1;
}

.middle:has(.pictured) {
  padding-block: 0.4rem;
}

.clue-picture {
  align-self: stretch;
  width: 40vw;
}

.middle button.ear {
  flex: none;
  width: 2.2em;
  height: 2.2em;
  border-radius: 50%;
  font-size: 2.6rem;
  color: var(--on-accent);
  background: var(--accent);
}

.clue {
  font-size: 1.7rem;
  overflow-wrap: anywhere;
}

.long {
  font-size: 1rem;
}

/* Small and faint, so that it cannot be read from the desks. */
.peek {
  min-height: 1.3em;
  font-size: 0.9rem;
  color: var(--soft-ink);
}

.row {
  justify-content: center;
  font-size: 1.25rem;
}
</style>
