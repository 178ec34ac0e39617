<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { guesserOf } from '../../shared/modes/duel'
import { startPlay } from '../../shared/modes/play'
import { sourceOfSecret } from '../../shared/modes/secret'
import type { ModeOf } from '../../shared/state/game'
import { cleanText, cleanWord } from '../../shared/wordfile/entry'
import { useDialogs } from '../app/dialogs'
import { bridge } from '../bridge'
import { useGame } from '../game/store'
import { useDecks } from '../library/decks'
import { useMessages, useSettings } from '../settings/store'
import MatchScores from './MatchScores.vue'
import { useModes } from './store'

const props = defineProps<{ duel: ModeOf<'duel'> }>()
const [game, decks, modes] = [useGame(), useDecks(), useModes()]
const [settings, dialogs, t] = [useSettings(), useDialogs(), useMessages()]
const [secret, clue, problem, isShown] = [ref(''), ref(''), ref(''), ref(false)]
const guesser = computed(() => props.duel.names[guesserOf(props.duel)])
const field = useTemplateRef('field')
onMounted(() => field.value?.focus())
watch(
  () => dialogs.top,
  () => field.value?.focus(),
  { flush: 'post' },
)

async function start(): Promise<void> {
  const word = cleanWord(secret.value)
  if (!word.ok) return void (problem.value = t.value.modes.secretProblem[word.problem])
  const source = await sourceOfSecret(
    word.value,
    decks.first?.language ?? settings.language,
    bridge.guessLanguage,
  )
  const entry = { word: word.value, clue: cleanText(clue.value) }
  game.change({ play: startPlay(entry, source, settings.chosen, Math.random) })
}
</script>

<template>
  <div class="secret-form">
    <MatchScores />
    <form class="stack" @submit.prevent="start">
      <div>
        <h2>{{ t.modes.setSecret(duel.names[duel.setter], guesser) }}</h2>
        <p class="soft">{{ t.modes.lookAway(guesser) }}</p>
      </div>
      <label class="field">
        <span>{{ t.modes.secret }}</span>
        <input
          ref="field"
          v-model="secret"
          :class="{ masked: !isShown }"
          :aria-invalid="problem !== ''"
          dir="auto"
          autocomplete="off"
          @input="problem = ''"
        />
      </label>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <label class="row"><input v-model="isShown" type="checkbox" />{{ t.modes.showSecret }}</label>
      <label class="field">
        <span>{{ t.modes.optionalClue }}</span>
        <input v-model="clue" dir="auto" maxlength="200" autocomplete="off" />
      </label>
      <div class="row buttons">
        <button type="button" @click="modes.start({ kind: 'solo' })">{{ t.modes.endMatch }}</button>
        <button class="primary">{{ t.modes.start }}</button>
      </div>
    </form>
  </div>
</template>

<style scoped>
.secret-form {
  display: flex;
  flex-direction: column;
  padding-bottom: 2rem;
}

form {
  width: min(100%, 32rem);
  margin: auto;
  padding-inline: 1rem;
}

h2 {
  overflow-wrap: anywhere;
}

/* A password field would turn off input methods, and with them Chinese, Japanese and Korean. */
.masked {
  -webkit-text-security: disc;
}

.buttons {
  justify-content: end;
}
</style>
