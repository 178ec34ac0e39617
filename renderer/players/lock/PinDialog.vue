<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { ref } from 'vue'
import { bridge } from '../../bridge'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useLock } from '../../ui/shell/lock'
import { useMessages } from '../../ui/shell/settings'
import PinField from './PinField.vue'

const lock = useLock()
const dialogs = useDialogs()
const t = useMessages()
const pin = ref('')
const isWrong = ref(false)

async function check(): Promise<void> {
  isWrong.value = !(await bridge.checkPin(pin.value))
  pin.value = ''
  if (isWrong.value || dialogs.top?.name !== 'pin') return
  dialogs.close()
  lock.answer(true)
}
</script>

<template>
  <ModalDialog :title="t.lock.ask" @submit="check">
    <PinField v-model="pin" :label="t.lock.pin" autofocus />
    <p v-if="isWrong" class="problem" role="alert">{{ t.lock.wrong }}</p>
    <p class="soft">{{ t.lock.noSecurity }}</p>
    <details>
      <summary>{{ t.lock.forgot }}</summary>
      <p>{{ t.lock.howToClear }}</p>
      <button type="button" @click="bridge.revealDataFolder()">
        <FolderOpen aria-hidden="true" />{{ t.lock.showFolder }}
      </button>
    </details>
    <template #buttons>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary">{{ t.lock.goOn }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
summary {
  min-height: 24px;
  cursor: pointer;
}

details p {
  margin-block: 0.4rem;
}
</style>
