<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { guesserOf, type Duel } from '../../../shared/modes/duel'
import { sourceOfSecret } from '../../../shared/modes/secret'
import { CLASSIC } from '../../../shared/modes/modes'
import { cleanText, cleanWord } from '../../../shared/import/entry'
import { bridge } from '../../bridge'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages, useSettings } from '../../ui/shell/settings'
import MatchScores from '../MatchScores.vue'
import type { Scores } from '../scores'

const props = defineProps<{ duel: Duel; scores: Scores }>()
const session = useSession()
const settings = useSettings()
const dialogs = useDialogs()
const t = useMessages()
const secret = ref('')
const clue = ref('')
const problem = ref('')
const isShown = ref(false)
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
  const language = session.lists[0]?.language ?? settings.language
  const source = await sourceOfSecret(word.value, language, bridge.guessLanguage)
  const entry = { word: word.value, clue: cleanText(clue.value) }
  await session.dispatch({ kind: 'command', mode: 'duel', command: { entry, source } })
}
</script>

<template>
  <div class="secret-form">
    <MatchScores :scores />
    <form class="stack" @submit.prevent="start">
      <div>
        <h2>{{ t.modes.setSecret({ setter: duel.names[duel.setter], guesser }) }}</h2>
        <p class="soft">{{ t.modes.lookAway({ guesser }) }}</p>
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
        <button type="button" @click="session.dispatch({ kind: 'start', choice: CLASSIC })">
          {{ t.modes.endMatch }}
        </button>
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
