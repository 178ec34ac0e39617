<script setup lang="ts">
import type { LookAlike } from '../../shared/lists/identity'
import ModalDialog from '../ui/ModalDialog.vue'
import { useMessages } from '../ui/shell/settings'

defineProps<{ listTitle: string; lookAlike: LookAlike; answer: (isSame: boolean) => unknown }>()
const t = useMessages()
</script>

<template>
  <ModalDialog :title="t.lookAlike.title">
    <p>{{ t.lookAlike.about({ title: listTitle, known: lookAlike.title, fileName: lookAlike.fileName }) }}</p>
    <p class="soft">{{ t.lookAlike.effect }}</p>
    <template #buttons>
      <button type="button" @click="answer(false)">{{ t.lookAlike.other }}</button>
      <button type="button" class="primary" @click="answer(true)">{{ t.lookAlike.same }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}
</style>
