<script setup lang="ts">
import { ref } from 'vue'
import { cleanText } from '../../../shared/import/entry'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'

const session = useSession()
const dialogs = useDialogs()
const t = useMessages()
const names = ref(['', ''])
const nameOf = (index: number): string =>
  cleanText(names.value[index] ?? '') || t.value.modes.player({ player: index + 1 })

function start(): void {
  void session.dispatch({ kind: 'start', choice: { kind: 'duel', setup: { names: [nameOf(0), nameOf(1)] } } })
  dialogs.closeAll()
}
</script>

<template>
  <ModalDialog :title="t.modes.names.duel" @submit="start">
    <p class="soft">{{ t.modes.about.duel }}</p>
    <div class="fields">
      <label v-for="(_, index) in names" :key="index" class="field">
        <span>{{ t.modes.player({ player: index + 1 }) }}</span>
        <input v-model="names[index]" maxlength="24" dir="auto" :autofocus="index === 0" />
      </label>
    </div>
    <template #buttons>
      <button type="button" @click="dialogs.close()">{{ t.modes.back }}</button>
      <button class="primary">{{ t.modes.start }}</button>
    </template>
  </ModalDialog>
</template>
