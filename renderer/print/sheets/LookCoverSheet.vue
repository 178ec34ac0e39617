<script setup lang="ts">
import { computed } from 'vue'
import type { SheetWord } from '../../../shared/print/words'
import { directionOfWords } from '../../../shared/print/puzzles/puzzle'
import { useMessages } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import { fitted, widthOf } from './layout'

/** Longer words get fewer and wider columns, since a child writes large. */
const MOST_LETTERS_FOR_THREE = 8

const props = defineProps<{ words: SheetWord[] }>()
const t = useMessages()
const tries = computed(() => (props.words.some(({ word }) => widthOf(word) > MOST_LETTERS_FOR_THREE) ? 2 : 3))
</script>

<template>
  <SheetPage :task="t.print.tasks.lookCover">
    <table :dir="directionOfWords(words)" :style="{ '--rows': words.length }">
      <thead>
        <tr>
          <th>{{ t.print.look }}</th>
          <th v-for="attempt in tries" :key="attempt">{{ t.print.write }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ word, language } in words" :key="word">
          <td :style="{ fontSize: fitted(word, 160 / (tries + 1), 17) }">
            <bdi :lang="language">{{ word }}</bdi>
          </td>
          <td v-for="attempt in tries" :key="attempt"><div class="box" /></td>
        </tr>
      </tbody>
    </table>
  </SheetPage>
</template>

<style scoped>
th,
td {
  padding: 0.5mm 2mm;
  border: var(--rule);
  text-align: start;
}

th {
  font-size: 10pt;
}

/* Rows share out one page where they can, and are never too low to write in. */
td {
  height: clamp(9.5mm, (var(--page-height) - 52mm) / var(--rows), 16mm);
}

tr > :first-child {
  border-inline-end-width: 2pt;
}

.box {
  width: 4mm;
  height: 4mm;
  margin-inline-start: auto;
  border: var(--rule);
  border-radius: 0.8mm;
}
</style>
