<script setup lang="ts">
import { CornerDownLeft } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import { cleanWord } from '../../../shared/import/entry'
import { useSession } from '../../game/store'
import { useMessages } from '../../ui/shell/settings'
import { sendCommand } from './commands'
import { useFocusOn } from './focus'

defineProps<{ language: string }>()
const session = useSession()
const t = useMessages()
const text = ref('')
const problem = ref('')
const field = useTemplateRef('field')
useFocusOn(() => field.value)

function submit(): void {
  const word = cleanWord(text.value)
  if (word.ok) void sendCommand({ kind: 'tell', word: word.value })
  else problem.value = t.value.computer.wordProblem[word.problem]
}
</script>

<template>
  <form class="desk-form" @submit.prevent="submit">
    <p class="problem" role="alert">{{ problem }}</p>
    <div class="row">
      <label>
        <span class="soft">{{ t.computer.word }}</span>
        <input
          ref="field"
          v-model="text"
          :lang="language"
          :aria-invalid="problem !== ''"
          aria-describedby="arrival"
          dir="auto"
          autocomplete="off"
          @input="problem = ''"
        />
      </label>
      <button class="primary">{{ t.computer.tell }}<CornerDownLeft aria-hidden="true" /></button>
      <button type="button" @click="session.dispatch({ kind: 'next' })">{{ t.computer.keepSecret }}</button>
    </div>
  </form>
</template>

<style scoped src="./form.css"></style>

<style scoped>
input {
  width: 11em;
}
</style>
