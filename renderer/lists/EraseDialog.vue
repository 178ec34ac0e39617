<script setup lang="ts">
import type { ListSummary } from '../../shared/lists/library'
import ModalDialog from '../ui/ModalDialog.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import { useLibrary } from './store'

/** Asks before a deleted list is erased, or an opened file leaves the library with what was added to it. */
const props = defineProps<{ list: ListSummary; isDeleted: boolean }>()
const library = useLibrary()
const dialogs = useDialogs()
const t = useMessages()

async function erase(): Promise<void> {
  await (props.isDeleted ? library.erase(props.list.id) : library.forget(props.list.id))
  if (dialogs.top?.name === 'erase') dialogs.close()
}
</script>

<template>
  <ModalDialog :title="isDeleted ? t.media.erase.action : t.library.forget">
    <p>{{ t.media.erase[isDeleted ? 'deleted' : 'opened'](list) }}</p>
    <template #buttons>
      <button type="button" autofocus @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button type="button" class="danger" @click="erase">{{ t.media.erase.action }}</button>
    </template>
  </ModalDialog>
</template>
