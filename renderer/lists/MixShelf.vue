<script setup lang="ts">
import { Layers, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Mix } from '../../shared/lists/mixes'
import IconButton from '../ui/IconButton.vue'
import { useListOpener } from '../game/list-opener'
import { useTeaching } from '../game/teaching'
import { useMessages } from '../ui/shell/settings'
import { useChoosable } from './choosable'

defineProps<{ mixes: Mix[] }>()
const teaching = useTeaching()
const opener = useListOpener()
const lists = useChoosable()
const t = useMessages()
const titles = computed(() => new Map(lists.value.map(({ id, title }) => [id, title])))
const detailOf = ({ listIds }: Mix): string =>
  [
    t.value.mixes.count({ lists: listIds.length }),
    ...listIds.flatMap((id) => titles.value.get(id) ?? []),
  ].join(' · ')
</script>

<template>
  <section>
    <h3>{{ t.mixes.title }}</h3>
    <ul>
      <li v-for="mix in mixes" :key="mix.name" class="mix">
        <button type="button" class="main" @click="opener.open(mix.listIds)">
          <Layers aria-hidden="true" />
          <bdi class="name">{{ mix.name }}</bdi>
          <span class="soft one-line">{{ detailOf(mix) }}</span>
        </button>
        <IconButton
          :icon="Trash2"
          :label="t.mixes.delete({ name: mix.name })"
          @click="teaching.deleteMix(mix)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 0.5rem;
  margin-top: 0.3rem;
}

.mix {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.8em;
  background: var(--card);
}

.main {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0 0.6em;
  padding-block: 0.45rem;
  padding-inline: 0.8rem 0.2rem;
  border: none;
  text-align: start;
}

.main .lucide {
  grid-row: span 2;
  font-size: 1.5em;
  color: var(--accent);
}

.name {
  font-weight: 700;
  overflow-wrap: anywhere;
}

.soft {
  font-size: 0.85em;
}
</style>
