<script setup lang="ts">
import { computed, ref } from 'vue'
import { useMessages } from '../ui/shell/settings'
import { useChoosable } from './choosable'
import { plain } from './shelves'

/** A search finds the rest. */
const MOST_SHOWN = 300

const chosen = defineModel<string[]>({ required: true })
const lists = useChoosable()
const t = useMessages()
const search = ref('')
const atFirst = new Set(chosen.value)

const shown = computed(() => {
  const terms = plain(search.value).split(/\s+/)
  const found = lists.value.filter(({ title, group }) =>
    terms.every((term) => plain(`${title} ${group}`).includes(term)),
  )
  return found.sort((a, b) => Number(atFirst.has(b.id)) - Number(atFirst.has(a.id))).slice(0, MOST_SHOWN)
})
</script>

<template>
  <div class="checks" role="group" :aria-label="t.mixes.lists">
    <div class="row">
      <input
        v-model="search"
        type="search"
        :aria-label="t.library.search"
        :placeholder="t.library.search"
        @keydown.enter.prevent
      />
      <span class="soft" role="status">{{ t.mixes.ticked({ lists: chosen.length }) }}</span>
    </div>
    <div class="lists">
      <label v-for="{ id, title, group } in shown" :key="id">
        <input v-model="chosen" type="checkbox" :value="id" />
        <bdi>{{ title }}</bdi>
        <bdi class="soft one-line">{{ group }}</bdi>
      </label>
      <p v-if="shown.length === 0" class="soft">{{ t.library.noMatch }}</p>
    </div>
  </div>
</template>

<style scoped>
.checks {
  display: flex;
  flex: 0 1 15rem;
  flex-direction: column;
  gap: 0.4rem;
  min-height: 8rem;
}

[type='search'] {
  flex: 1;
}

.lists {
  flex: 1;
  padding: 0.2rem 0.6rem;
  overflow-y: auto;
  border: 0.09rem solid var(--line);
  border-radius: 0.6em;
  background: var(--card);
}

label {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) fit-content(35%);
  gap: 0.5em;
  align-items: center;
  min-height: max(24px, 1.7em);
  overflow-wrap: anywhere;
  text-align: start;
}

label .soft {
  font-size: 0.85em;
}
</style>
