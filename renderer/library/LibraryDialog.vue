<script setup lang="ts">
import { FolderOpen, FolderPlus, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import ModalDialog from '../controls/ModalDialog.vue'
import { startNewList } from '../editor/load'
import { useListOpener } from '../session/list-opener'
import { useSession } from '../session/store'
import { useMessages, useSettings } from '../shell/settings'
import { onWindow } from '../shell/window-events'
import DueToday from './DueToday.vue'
import LibraryShelf from './LibraryShelf.vue'
import { searched, shelvesOf } from './shelves'
import { useLibrary } from './store'

const library = useLibrary()
const opener = useListOpener()
const session = useSession()
const settings = useSettings()
const t = useMessages()
const search = ref('')
const showing = computed(() => ({
  visitor: {
    homeLanguage: settings.ownLanguage,
    audience: settings.chosen.audience,
    playedLanguage: session.lists[0]?.language,
  },
  messages: t.value,
  interfaceLanguage: settings.language,
}))
const shelves = computed(() => (library.contents ? shelvesOf(library.contents, showing.value) : []))
const shown = computed(() => searched(shelves.value, search.value, settings.language))

function playFirstMatch(): void {
  const first = shown.value.find(({ kind }) => kind !== 'deleted')?.lists[0]
  if (search.value.trim() && first) void opener.open([first.id])
}

// This finds what watching cannot, such as a new drive letter or a change on a network drive.
onWindow('focus', library.refresh)
</script>

<template>
  <ModalDialog :title="t.library.title" size="large" @submit="playFirstMatch">
    <template #tools>
      <input
        v-model="search"
        type="search"
        :aria-label="t.library.search"
        :placeholder="t.library.search"
        autofocus
      />
      <button type="button" @click="opener.chooseFiles()">
        <FolderOpen aria-hidden="true" />{{ t.library.open }}
      </button>
      <button type="button" @click="library.addFolder()">
        <FolderPlus aria-hidden="true" />{{ t.library.addFolder }}
      </button>
      <button type="button" class="primary" @click="startNewList()">
        <Plus aria-hidden="true" />{{ t.library.newList }}
      </button>
    </template>
    <DueToday v-if="!search" :shelves />
    <LibraryShelf v-for="shelf in shown" :key="shelf.key" :shelf />
    <p v-if="library.contents && shown.length === 0" class="soft" role="status">{{ t.library.noMatch }}</p>
  </ModalDialog>
</template>

<style scoped>
input {
  flex: 1 1 10rem;
}
</style>
