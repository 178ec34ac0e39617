<script setup lang="ts">
import { computed } from 'vue'
import { directionOf } from '../../../shared/letters/scripts'
import { runsOf, wordsOf, type GappedWord } from '../../../shared/print/puzzles/missing-letters'
import { directionOfWords } from '../../../shared/print/puzzles/puzzle'
import { useMessages } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import ClueText from './ClueText.vue'
import { cluesOf, isPicture, isShort, isWide } from './layout'

type Cells = GappedWord['cells']

const MILLIMETRES_A_POINT = 25.4 / 72
const LARGE_POINTS = 17
const SMALL_POINTS = 12

const props = defineProps<{ words: GappedWord[]; language: string; isKey?: boolean }>()
const t = useMessages()
const clues = computed(() => cluesOf(props.words))

/** About how wide the longest word of a phrase is, in ems. A gap takes more room than its letter. */
function emsOf(cells: Cells): number {
  const emsOfCell = ({ text, isMissing }: Cells[number]): number =>
    (isWide(text) || /[mw]/i.test(text) ? 1 : 0.6) + (isMissing ? 0.6 : 0)
  return Math.max(...wordsOf(cells).map((word) => word.reduce((sum, cell) => sum + emsOfCell(cell), 0)))
}

/** In millimetres. A very long word takes room from the clues, rather than be set too small to fill in. */
const widths = computed(() => {
  const needed =
    Math.max(...props.words.map(({ cells }) => emsOf(cells))) * SMALL_POINTS * MILLIMETRES_A_POINT
  if (clues.value.every(isPicture)) return { clue: 18, word: Math.min(Math.max(78, needed), 110) }
  const word = Math.min(Math.max(clues.value.every(isShort) ? 70 : 56, needed), 90)
  return { clue: (word > 56 ? 116 : 128) - word, word }
})

const sizeOf = (cells: Cells): string =>
  `${Math.min(LARGE_POINTS, (widths.value.word - 2) / MILLIMETRES_A_POINT / emsOf(cells))}pt`

/** The key has a right-to-left word whole, since marking one letter would break a ligature such as لا. */
function shownRuns(cells: Cells): Cells {
  const text = cells.map((cell) => cell.text).join('')
  return props.isKey && directionOf(text) === 'rtl' ? [{ text, isMissing: false }] : runsOf(cells)
}
</script>

<template>
  <SheetPage :task="t.print.tasks.missing" :is-key>
    <table :dir="directionOfWords(words)" :style="{ '--rows': words.length }">
      <tbody>
        <tr v-for="({ word, clue, picture, cells }, index) in words" :key="word">
          <td class="number">{{ index + 1 }}</td>
          <td v-if="clues.length > 0" class="clue" :style="{ width: `${widths.clue}mm` }">
            <ClueText :text="clue" :picture />
          </td>
          <td :style="{ width: `${widths.word}mm`, fontSize: sizeOf(cells) }">
            <bdi class="phrase" :lang="language" :dir="directionOf(word)">
              <span v-for="(part, at) in wordsOf(cells)" :key="at" class="part">
                <template v-for="({ text, isMissing }, place) in shownRuns(part)" :key="place">
                  <span v-if="!isMissing">{{ text }}</span>
                  <b v-else-if="isKey">{{ text }}</b>
                  <span v-else class="gap" :class="{ wide: isWide(text) }" />
                </template>
              </span>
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

.phrase {
  display: inline-flex;
  flex-wrap: wrap;
  column-gap: 0.55em;
}

.part {
  white-space: nowrap;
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
