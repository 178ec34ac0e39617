<script setup lang="ts">
import { Delete } from '@lucide/vue'
import { ref } from 'vue'
import { useDialogs } from '../app/dialogs'
import IconButton from '../controls/IconButton.vue'
import ModalDialog from '../controls/ModalDialog.vue'
import { useMessages } from '../settings/store'
import LetterKeys from './LetterKeys.vue'
import { useMoves } from './moves'
import { useGame } from './store'

const [game, moves, dialogs, t] = [useGame(), useMoves(), useDialogs(), useMessages()]
const text = ref('')
const problem = ref('')

function guess(): void {
  const { play } = t.value
  const refusal = moves.guessWord(text.value)
  if (!refusal) return dialogs.close()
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
    <p class="so-far" dir="auto" aria-hidden="true">
      {{ game.view?.cells.map((cell) => (cell.state === 'hidden' ? '_' : cell.text)).join('') }}
    </p>
    <div class="row">
      <input
        v-model="text"
        :aria-label="t.play.yourGuess"
        :lang="game.round?.rules.language"
        dir="auto"
        maxlength="400"
        autofocus
      />
      <IconButton
        :icon="Delete"
        :label="t.play.erase"
        @mousedown.prevent
        @click="text = [...text].slice(0, -1).join('')"
      />
    </div>
    <LetterKeys
      v-if="game.play"
      class="letters"
      :keys="game.play.keys"
      :language="game.play.round.rules.language"
      @mousedown.prevent
      @press="text += $event"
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
