<script setup lang="ts">
import { Folder, X } from '@lucide/vue'
import { bridge } from '../bridge'
import ToolButton from '../controls/ToolButton.vue'
import { useMessages } from '../settings/store'
import ListCard from './ListCard.vue'
import type { Shelf } from './shelves'
import { useLibrary } from './store'

defineProps<{ shelf: Shelf }>()
const [library, t] = [useLibrary(), useMessages()]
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
    <ul v-if="shelf.lists.length > 0">
      <ListCard v-for="list in shelf.lists" :key="list.id" :list :shelf="shelf.kind" />
    </ul>
    <p v-else class="soft">
      {{
        !shelf.folder
          ? t.library.noOwn
          : shelf.folder.available
            ? t.library.emptyFolder
            : t.library.unavailable
      }}
    </p>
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
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 0.5rem;
}
</style>
