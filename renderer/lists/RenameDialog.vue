<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import type { ListSummary } from '../../shared/lists/library'
import { cleanText } from '../../shared/import/entry'
import ModalDialog from '../ui/ModalDialog.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import { useLibrary } from './store'

const props = defineProps<{ list: ListSummary }>()
const library = useLibrary()
const dialogs = useDialogs()
const t = useMessages()
const title = ref(props.list.title)
const field = useTemplateRef('field')
onMounted(() => field.value?.select())

async function rename(): Promise<void> {
  if ((await library.rename(props.list.id, cleanText(title.value))) && dialogs.top?.name === 'rename')
    dialogs.close()
}
</script>

<template>
  <ModalDialog :title="t.library.rename" @submit="rename">
    <label class="field">
      <span>{{ t.editor.title }}</span>
      <input ref="field" v-model="title" dir="auto" maxlength="120" autofocus />
    </label>
    <template #buttons>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary" :disabled="!cleanText(title)">{{ t.library.rename }}</button>
    </template>
  </ModalDialog>
</template>
