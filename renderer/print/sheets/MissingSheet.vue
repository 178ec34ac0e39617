<script setup lang="ts">
import { computed } from 'vue'
import { directionOf } from '../../../shared/letters/scripts'
import { runsOf } from '../../../shared/print/runs'
import type { GappedWord } from '../../../shared/print/puzzles/missing-letters'
import { directionOfWords } from '../../../shared/print/puzzles/puzzle'
import { useMessages } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import ClueText from './ClueText.vue'
import { fitted, isPicture, isWide } from './layout'

const props = defineProps<{ words: GappedWord[]; language: string; isKey?: boolean }>()
const t = useMessages()
const clues = computed(() => props.words.flatMap(({ clue }) => clue ?? []))
/** In millimetres. */
const widths = computed(() =>
  clues.value.every(isPicture) ? { clue: 18, word: 78 } : { clue: 72, word: 56 },
)

/** The key has a right-to-left word whole, since marking one letter would break a ligature such as لا. */
const shownRuns = (word: string, cells: GappedWord['cells']): GappedWord['cells'] =>
  props.isKey && directionOf(word) === 'rtl' ? [{ text: word, isMissing: false }] : runsOf(cells)
</script>

<template>
  <SheetPage :task="t.print.tasks.missing" :is-key>
    <table :dir="directionOfWords(words)" :style="{ '--rows': words.length }">
      <tbody>
        <tr v-for="({ word, clue, cells }, index) in words" :key="word">
          <td class="number">{{ index + 1 }}</td>
          <td v-if="clues.length > 0" class="clue" :style="{ width: `${widths.clue}mm` }">
            <ClueText v-if="clue" :text="clue" />
          </td>
          <td :style="{ width: `${widths.word}mm`, fontSize: fitted(word, widths.word * 0.7, 17) }">
            <bdi :lang="language" :dir="directionOf(word)">
              <template v-for="({ text, isMissing }, place) in shownRuns(word, cells)" :key="place">
                <span v-if="!isMissing">{{ text }}</span>
                <b v-else-if="isKey">{{ text }}</b>
                <span v-else class="gap" :class="{ wide: isWide(text) }" />
              </template>
            </bdi>
          </td>
          <td><div v-if="!isKey" class="line" /></td>
        </tr>
      </tbody>
    </table>
  </SheetPage>
</template>

<style scoped>
td {
  height: clamp(9.5mm, (var(--page-height) - 44mm) / var(--rows), 18mm);
  padding-block: 0;
  padding-inline: 0 2mm;
}

.number {
  width: 8mm;
  font-size: 10pt;
}

.clue {
  font-size: 10.5pt;
  line-height: 1.15;
}

.gap {
  display: inline-block;
  width: 0.85em;
  margin-inline: 0.1em;
  border-bottom: 1pt solid #000;
}

/* A line would pass for the stroke that joins Arabic letters. */
.gap:dir(rtl) {
  width: 1.1em;
  height: 1.15em;
  border: var(--rule);
  vertical-align: -0.3em;
}

.wide {
  width: 1.4em;
}

b {
  border-bottom: 1pt solid #000;
}

.line {
  height: 4mm;
  border-bottom: var(--rule);
}
</style>
