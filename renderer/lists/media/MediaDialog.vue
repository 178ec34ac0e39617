<script setup lang="ts">
import { Mic, Undo2 } from '@lucide/vue'
import { computed, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { OpenList } from '../../../shared/lists/library'
import { overlaid, type WordMedium } from '../../../shared/lists/media/media'
import { withChanges } from '../../../shared/lists/media/words'
import { entriesOf } from '../../../shared/lists/packed-list'
import { bridge } from '../../bridge'
import { useDecks } from '../../game/decks'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import WordMedia from './WordMedia.vue'

/** A shorter list needs no search. */
const SEARCHED_FROM = 20

/** The pictures and recordings of any list. Each change is saved at once, and can be undone until this closes. */
const props = defineProps<{ list: OpenList }>()
const dialogs = useDialogs()
const decks = useDecks()
const t = useMessages()
const words = useTemplateRef('words')
const all = entriesOf(props.list)
const search = ref('')
const changes = shallowRef<readonly WordMedium[]>([])
const entries = computed(() => {
  const sought = search.value.trim().normalize().toLowerCase()
  return withChanges(
    sought ? all.filter(({ word }) => word.toLowerCase().includes(sought)) : all,
    changes.value,
  )
})

watch(changes, (now) => bridge.saveMedia(props.list.id, overlaid(props.list.media?.added ?? [], now)), {
  flush: 'sync',
})
onUnmounted(async () => {
  await bridge.releaseMedia()
  if (changes.value.length > 0) await decks.reread(props.list.id)
})
</script>

<template>
  <ModalDialog :title="t.media.titleOf(list)" size="large">
    <template #tools>
      <p class="soft how-to">{{ t.media.howTo }} {{ list.origin === 'file' ? t.media.fileUntouched : '' }}</p>
      <input
        v-if="all.length > SEARCHED_FROM"
        v-model="search"
        type="search"
        :aria-label="t.media.search"
        :placeholder="t.media.search"
      />
    </template>
    <p v-if="entries.length === 0" class="soft">{{ t.media.noMatch }}</p>
    <div class="words">
      <WordMedia ref="words" :entries :language="list.language" @change="changes = [...changes, $event]" />
    </div>
    <template #buttons>
      <button
        type="button"
        class="record"
        autofocus
        :disabled="entries.length === 0"
        @click="words?.record()"
      >
        <Mic aria-hidden="true" />{{ t.recorder.title }}
      </button>
      <button type="button" :disabled="changes.length === 0" @click="changes = changes.slice(0, -1)">
        <Undo2 aria-hidden="true" />{{ t.media.undo }}
      </button>
      <button type="button" class="primary" @click="dialogs.close()">{{ t.media.done }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.how-to {
  flex: 1 1 14rem;
}

.words {
  --place: 4.4em;
  display: flex;
  flex: 1 0 6rem;
  flex-direction: column;
}

.words :deep(.word-row) {
  margin-bottom: 0.5rem;
  border: 0.09rem solid var(--faint-line);
}

.record {
  margin-inline-end: auto;
}
</style>
