<script setup lang="ts">
import { Folder, X } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { bridge } from '../bridge'
import ToolButton from '../ui/ToolButton.vue'
import { useMessages } from '../ui/shell/settings'
import ListCard from './ListCard.vue'
import type { Shelf } from './shelves'
import { useLibrary } from './store'

/** A long shelf shows this many cards at first, and a search still finds the rest. */
const FIRST_CARDS = 36
const FIRST_RECENT_CARDS = 12
const MORE_CARDS = 300

const props = defineProps<{ shelf: Shelf }>()
const library = useLibrary()
const t = useMessages()
const cards = useTemplateRef('cards')
const shownCount = ref(props.shelf.kind === 'recent' ? FIRST_RECENT_CARDS : FIRST_CARDS)
const titleCounts = computed(() => {
  const counts = new Map<string, number>()
  for (const { title } of props.shelf.lists) counts.set(title, (counts.get(title) ?? 0) + 1)
  return counts
})
const hiddenCount = computed(() => props.shelf.lists.length - shownCount.value)

const whyEmpty = computed(() => {
  const { looking, emptyFolder, unavailable } = t.value.library
  const { folder } = props.shelf
  return folder && { waiting: looking, ready: emptyFolder, unavailable }[folder.state]
})

async function showMore(): Promise<void> {
  const firstNew = shownCount.value
  shownCount.value += MORE_CARDS
  await nextTick()
  cards.value?.children[firstNew]?.querySelector('button')?.focus()
}
</script>

<template>
  <section>
    <div class="shelf-heading">
      <h3 class="one-line">{{ shelf.name }}</h3>
      <ToolButton
        v-if="shelf.kind === 'own'"
        :icon="Folder"
        :label="t.library.reveal"
        @click="bridge.revealOwnLists()"
      />
      <ToolButton
        v-else-if="shelf.folder"
        :icon="X"
        :label="t.library.forget"
        @click="library.forget(shelf.folder.id)"
      />
    </div>
    <ul v-if="shelf.lists.length > 0" ref="cards">
      <ListCard
        v-for="list in shelf.lists.slice(0, shownCount)"
        :key="list.id"
        :list
        :shelf="shelf.kind"
        :has-namesake="titleCounts.get(list.title) !== 1"
      />
    </ul>
    <p v-else class="soft">{{ whyEmpty }}</p>
    <button v-if="hiddenCount > 0" type="button" class="more" data-repeats @click="showMore">
      {{ t.library.showMore({ hidden: hiddenCount }) }}
    </button>
  </section>
</template>

<style scoped>
.shelf-heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-bottom: 0.3rem;
}

.shelf-heading button {
  flex: none;
  font-size: 0.85em;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
  gap: 0.5rem;

  /* Shelves out of sight are not laid out, nor are the typefaces of their scripts loaded. */
  content-visibility: auto;
  contain-intrinsic-block-size: auto 12rem;
  overflow-clip-margin: 0.5rem;
}

.more {
  margin-top: 0.5rem;
}
</style>
