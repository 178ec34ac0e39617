<script setup lang="ts">
import { Delete } from '@lucide/vue'
import { ref } from 'vue'
import { directionOf } from '../../shared/letters/scripts'
import { withKey } from '../../shared/letters/writing/hangul'
import IconButton from '../ui/IconButton.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { useSession } from '../game/store'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import CellParts from './CellParts.vue'
import LetterKeys from './LetterKeys.vue'
import { useLettersRound } from './letters-round'

const session = useSession()
const letters = useLettersRound()
const dialogs = useDialogs()
const t = useMessages()
const text = ref('')
const problem = ref('')

async function guess(): Promise<void> {
  await letters.send({ kind: 'word', text: text.value })
  if (session.feedback?.kind !== 'refused') return dialogs.close()
  const { play } = t.value
  const { refusal } = session.feedback
  // The refusal is shown here, where the word was typed, and not under the board as well.
  session.feedback = undefined
  problem.value =
    refusal === 'repeat'
      ? play.wordRepeated
      : refusal === 'not-a-letter'
        ? play.noLetters
        : play.refusal[refusal]
}
</script>

<template>
  <ModalDialog :title="t.play.guessWord" size="medium" @submit="guess">
    <p
      class="so-far"
      :lang="letters.round?.rules.language"
      :dir="directionOf(letters.round?.secret ?? '')"
      aria-hidden="true"
    >
      <template v-for="({ text: letter, state, parts }, place) in letters.view?.cells" :key="place">
        <template v-if="state !== 'hidden'">{{ letter }}</template>
        <span v-else class="open"><CellParts v-if="parts" :parts /><template v-else>_</template></span>
      </template>
    </p>
    <div class="row" :dir="directionOf(letters.round?.secret ?? '')">
      <input
        v-model="text"
        :aria-label="t.play.yourGuess"
        :lang="letters.round?.rules.language"
        dir="auto"
        maxlength="400"
        autofocus
      />
      <IconButton
        :icon="Delete"
        :label="t.play.erase"
        data-repeats
        @mousedown.prevent
        @click="text = [...text].slice(0, -1).join('')"
      />
    </div>
    <LetterKeys
      v-if="session.value.play"
      class="letters"
      :keys="session.value.play.keys"
      :language="session.value.play.round.rules.language"
      :accents="session.value.play.round.rules.accents"
      data-repeats
      @mousedown.prevent
      @press="text = withKey(text, $event)"
    />
    <template #buttons>
      <p :class="problem ? 'problem' : 'soft'" role="status">{{ problem || t.play.guessWordCost }}</p>
      <button class="primary" :disabled="!text.trim()">{{ t.play.guess }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.so-far {
  font-size: 1.5rem;
  font-weight: 700;
  letter-spacing: 0.2em;
  text-align: center;
  overflow-wrap: anywhere;
}

/* Joined scripts ignore the spacing of letters, and their blanks would run together. */
.open {
  display: inline-block;
  margin-inline: 0.05em 0.2em;
  letter-spacing: 0;
}

.open:has(.block) {
  font-size: 1.3em;
  vertical-align: middle;
}

input {
  flex: 1;
  font-size: 1.3rem;
}

.letters {
  --tallest-key: 2.6rem;
}

[role='status'] {
  flex: 1;
}
</style>
