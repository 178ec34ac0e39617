<script setup lang="ts">
import { computed } from 'vue'
import type { SheetWord } from '../../../shared/print/words'
import { directionOfWords } from '../../../shared/print/puzzles/puzzle'
import { useMessages } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import ClueText from './ClueText.vue'
import { cluesOf, fitted, isPicture, isShort, widthOf } from './layout'

/** Longer words get fewer and wider columns, since a child writes large. */
const MOST_LETTERS_FOR_THREE = 8

const props = defineProps<{ words: SheetWord[] }>()
const t = useMessages()
/** The meaning has a column of its own, in millimetres, so that it still shows when the word is covered. */
const clueWidth = computed(() => {
  const clues = cluesOf(props.words)
  if (clues.length === 0) return 0
  return clues.every(isPicture) ? 22 : clues.every(isShort) ? 38 : 54
})
const tries = computed(() =>
  clueWidth.value > 22 || props.words.some(({ word }) => widthOf(word) > MOST_LETTERS_FOR_THREE) ? 2 : 3,
)
</script>

<template>
  <SheetPage :task="t.print.tasks.lookCover">
    <table :dir="directionOfWords(words)" :style="{ '--rows': words.length }">
      <thead>
        <tr>
          <th v-if="clueWidth" :style="{ width: `${clueWidth}mm` }">{{ t.print.meaning }}</th>
          <th class="look">{{ t.print.look }}</th>
          <th v-for="attempt in tries" :key="attempt">{{ t.print.write }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ word, language, clue, picture, note, also } in words" :key="word">
          <td v-if="clueWidth" class="clue"><ClueText :text="clue" :picture /></td>
          <td
            class="look"
            :style="{ fontSize: fitted(word, (160 - clueWidth) / (tries + 1), clueWidth ? 15 : 17) }"
          >
            <bdi :lang="language">{{ word }}</bdi>{{ ' ' }}<bdi v-if="note" class="note">({{ note }})</bdi>
            <bdi v-if="also?.length" class="also" :lang="language">{{ also.join(' / ') }}</bdi>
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

.also {
  display: block;
}

.also,
.clue,
.note {
  font-size: 10.5pt;
  line-height: 1.15;
}

.look {
  line-height: 1.15;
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
