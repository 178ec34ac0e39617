<script setup lang="ts">
import { FolderOpen, FolderPlus, Layers, Lock, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { languagesOf } from '../../shared/lists/bundled-languages'
import { bridge } from '../bridge'
import ModalDialog from '../ui/ModalDialog.vue'
import ToolButton from '../ui/ToolButton.vue'
import { startNewList } from './editor/load'
import { useListOpener } from '../game/list-opener'
import { useSession } from '../game/store'
import { useTeaching } from '../game/teaching'
import { useDialogs } from '../ui/shell/dialogs'
import { useLock } from '../ui/shell/lock'
import { useMessages, useSettings } from '../ui/shell/settings'
import { onWindow } from '../ui/shell/window-events'
import DueToday from './DueToday.vue'
import LibraryShelf from './LibraryShelf.vue'
import MixShelf from './MixShelf.vue'
import OtherLanguages from './OtherLanguages.vue'
import { narrowed, plain, searched, shelvesOf } from './shelves'
import { useLibrary } from './store'

const library = useLibrary()
const opener = useListOpener()
const teaching = useTeaching()
const dialogs = useDialogs()
const lock = useLock()
const session = useSession()
const settings = useSettings()
const t = useMessages()
const search = ref('')
const played = ref<string[]>()
void bridge.readListsPlayed().then((ids) => (played.value = ids))
const showing = computed(() => ({
  viewer: {
    homeLanguage: settings.ownLanguage,
    audience: settings.chosen.audience,
    played: [...session.value.listIds, ...(played.value ?? [])],
    playedLanguages: languagesOf(session.lists.map(({ language }) => language)),
  },
  messages: t.value,
  interfaceLanguage: settings.language,
}))
const shelves = computed(() =>
  library.contents && played.value ? shelvesOf(library.contents, showing.value) : [],
)
const offered = computed(() => (lock.isLocked ? narrowed(shelves.value, lock.offers) : shelves.value))
const mixes = computed(() =>
  teaching.mixes.filter(
    ({ name, listIds }) => listIds.every(lock.offers) && plain(name).includes(plain(search.value.trim())),
  ),
)
const shown = computed(() => searched(offered.value, search.value, settings.language))
/** A search finds lists in every language, and the lock leaves too few to fold any away. */
const folded = computed(() =>
  search.value.trim() || lock.isLocked ? [] : shown.value.filter(({ otherLanguage }) => otherLanguage),
)
const unfolded = computed(() => shown.value.filter((shelf) => !folded.value.includes(shelf)))

function playFirstMatch(): void {
  const first = shown.value.find(({ kind }) => kind !== 'deleted')?.lists[0]
  if (search.value.trim()) void opener.open(mixes.value[0]?.listIds ?? (first ? [first.id] : []))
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
        :style="{ '--letters': t.library.search.length }"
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
    <DueToday v-if="!search" :shelves="offered" />
    <MixShelf v-if="mixes.length > 0" :mixes />
    <LibraryShelf v-for="shelf in unfolded" :key="shelf.key" :shelf />
    <OtherLanguages v-if="folded.length > 0" :shelves="folded" />
    <p v-if="shelves.length > 0 && shown.length + mixes.length === 0" class="soft" role="status">
      {{ t.library.noMatch }}
    </p>
    <template #buttons>
      <ToolButton :icon="Layers" :label="t.mixes.newMix" @click="dialogs.open({ name: 'mix' })" />
      <ToolButton
        :icon="Lock"
        :label="t.lock.title"
        @click="dialogs.open({ name: 'class', props: { part: 'lock' } })"
      />
    </template>
  </ModalDialog>
</template>

<style scoped>
input {
  flex: 1 1 calc(max(var(--letters), 18) * 0.53em + 1.4em);
}
</style>
