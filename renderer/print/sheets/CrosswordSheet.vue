<script setup lang="ts">
import { computed } from 'vue'
import type { Crossword, CrosswordWord } from '../../../shared/print/puzzles/crossword'
import { useMessages } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import ClueText from './ClueText.vue'
import { isPicture, widthOf } from './layout'

/** About how many letters of a clue fill a line, and how many pictures. */
const LETTERS_A_LINE = 42
const PICTURES_A_LINE = 3
const LINES_A_PHOTO = 3.2
/** More lines of clues than this are set smaller. */
const MOST_ROOMY_LINES = 14

const props = defineProps<{ puzzle: Crossword; language: string; isKey?: boolean }>()
const t = useMessages()
const lists = computed(() =>
  (['across', 'down'] as const)
    .map((way) => ({ heading: t.value.print[way], words: props.puzzle[way] }))
    .filter(({ words }) => words.length > 0),
)
/** What is given around the squares, such as an article. */
const frameOf = ({ phrase: { before, after } }: CrosswordWord): string =>
  before || after ? `→ ${before}…${after} ` : ''
const isPictures = computed(
  () =>
    !props.isKey &&
    lists.value.every(({ words }) => words.every((word) => isPicture(word.clue) && !frameOf(word))),
)
function linesOf(word: CrosswordWord): number {
  const high = word.picture && !props.isKey ? LINES_A_PHOTO : 0
  if (isPictures.value) return (high || 2) / PICTURES_A_LINE
  return Math.max(high, Math.ceil((widthOf(word.clue + frameOf(word)) + 5) / LETTERS_A_LINE))
}
const layout = computed(() => ({
  '--rows': props.puzzle.grid.length,
  '--columns': props.puzzle.grid[0]?.length,
  '--lines': Math.max(...lists.value.map(({ words }) => words.reduce((sum, word) => sum + linesOf(word), 0))),
}))
</script>

<template>
  <SheetPage :task="t.print.tasks.crossword" :is-key>
    <div class="grid" :lang="language" :dir="puzzle.direction" :style="layout">
      <div v-for="(square, index) in puzzle.grid.flat()" :key="index" :class="{ square }">
        <small v-if="square?.number">{{ square.number }}</small>
        <span v-if="isKey && square">{{ square.letter }}</span>
      </div>
    </div>
    <div class="clues" :class="{ many: layout['--lines'] > MOST_ROOMY_LINES }" :dir="puzzle.direction">
      <div v-for="{ heading, words } in lists" :key="heading">
        <h4>{{ heading }}</h4>
        <ul :class="{ pictures: isPictures }">
          <li v-for="word in words" :key="word.number">
            <b>{{ word.number }}</b>
            <bdi v-if="isKey" :lang="language">{{ word.word }}</bdi>
            <span v-else
              ><ClueText :text="word.clue" :picture="word.picture" />{{ ' '
              }}<bdi class="lengths">{{ frameOf(word) }}({{ word.lengths.join(', ') }})</bdi></span
            >
          </li>
        </ul>
      </div>
    </div>
  </SheetPage>
</template>

<style scoped>
/* Squares shrink to keep the clues on their page, but stay large enough to write in. */
.grid {
  --room: calc(var(--page-height) - 56mm - var(--lines) * 5.2mm);
  --square: min((var(--page-width) - 1mm) / var(--columns), clamp(6.5mm, var(--room) / var(--rows), 13mm));
  display: grid;
  grid-template: repeat(var(--rows), var(--square)) / repeat(var(--columns), var(--square));
  justify-content: center;
  margin-bottom: 5mm;
  font-size: calc(var(--square) * 0.52);
  line-height: 1;
  white-space: nowrap;
  break-inside: avoid;
}

/* Neighbours share a border. */
.square {
  position: relative;
  display: grid;
  place-content: center;
  margin: 0 -0.75pt -0.75pt 0;
  padding-top: 0.3em;
  border: var(--rule);
}

small {
  position: absolute;
  inset-block-start: 0.15mm;
  inset-inline-start: 0.3mm;
  font-size: max(6pt, 0.45em);
}

.clues {
  --photo: 12mm;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6mm;
  font-size: 10.5pt;
  line-height: 1.25;
  break-inside: avoid;
}

.many {
  font-size: 9.5pt;
  line-height: 1.2;
}

h4 {
  font-size: 12pt;
  break-after: avoid;
}

li {
  display: grid;
  grid-template-columns: 5mm auto;
  gap: 1.5mm;
  align-items: baseline;
  justify-content: start;
  padding-top: 0.5mm;
}

b {
  text-align: end;
}

.pictures {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
}

.lengths {
  white-space: nowrap;
}
</style>
