<script setup lang="ts">
import { computed } from 'vue'
import type { Square } from '../../../shared/print/puzzles/puzzle'
import type { SearchLevel, WordSearch } from '../../../shared/print/puzzles/word-search'
import { useMessages } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import { widthOf } from './layout'

/** About how many letters the list of words has room for across a page. */
const LETTERS_A_LINE = 72
const MOST_COLUMNS = 5
/** Half the width of a ring, in squares. */
const RADIUS = 0.4
const INNER_RADIUS = 0.32

const props = defineProps<{ puzzle: WordSearch; level: SearchLevel; language: string; isKey?: boolean }>()
const t = useMessages()
const size = computed(() => props.puzzle.grid.length)
const layout = computed(() => {
  const { words } = props.puzzle
  const widest = Math.max(...words.map(({ word, phrase }) => widthOf(word) + (word === phrase.asked ? 0 : 2)))
  const columns = Math.max(1, Math.min(MOST_COLUMNS, Math.floor(LETTERS_A_LINE / (widest + 3))))
  return { '--size': size.value, '--columns': columns, '--lines': Math.ceil(words.length / columns) }
})

const hasOtherPlaces = computed(() => props.puzzle.words.some(({ otherPlaces }) => otherPlaces.length > 0))
const task = computed(() => {
  const { tasks, levels, notInGrid } = t.value.print
  const hasBrackets = props.puzzle.words.some(({ word, phrase }) => word !== phrase.asked)
  return `${tasks.wordSearch} ${levels[props.level]}. ${hasBrackets ? notInGrid : ''}`
})

function centreOf({ row, column }: Square = { row: 0, column: 0 }): { x: number; y: number } {
  return { x: (props.puzzle.direction === 'rtl' ? size.value - 1 - column : column) + 0.5, y: row + 0.5 }
}

/** A rounded box around the squares of a word. */
function ringAround(squares: readonly Square[], radius = RADIUS) {
  const from = centreOf(squares[0])
  const to = centreOf(squares.at(-1))
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  return {
    x: -radius,
    y: -radius,
    rx: radius,
    width: Math.hypot(to.x - from.x, to.y - from.y) + 2 * radius,
    height: 2 * radius,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  }
}
</script>

<template>
  <SheetPage :task :is-key>
    <div :lang="language" :dir="puzzle.direction" :style="layout">
      <div class="grid">
        <span v-for="(letter, index) in puzzle.grid.flat()" :key="index">{{ letter }}</span>
        <svg v-if="isKey" :viewBox="`0 0 ${size} ${size}`" aria-hidden="true">
          <g v-for="{ word, squares, otherPlaces } in puzzle.words" :key="word">
            <rect v-bind="ringAround(squares)" />
            <rect
              v-for="(place, index) in otherPlaces"
              :key="index"
              class="other"
              v-bind="ringAround(place, INNER_RADIUS)"
            />
          </g>
        </svg>
      </div>
      <ul>
        <li v-for="{ word, phrase } in puzzle.words" :key="word">
          <bdi
            ><span v-if="phrase.before" class="given">{{ `(${phrase.before.trim()}) ` }}</span
            >{{ phrase.asked
            }}<span v-if="phrase.after" class="given">{{ ` (${phrase.after.trim()})` }}</span></bdi
          >
        </li>
      </ul>
    </div>
    <p v-if="isKey && hasOtherPlaces" class="legend">{{ t.print.otherPlaces }}</p>
  </SheetPage>
</template>

<style scoped>
/* The grid takes what the heading and the list of words leave of the page. */
.grid {
  --room: min(var(--page-width) - 2mm, var(--page-height) - 60mm - var(--lines) * 7mm);
  --square: clamp(6mm, var(--room) / var(--size), 15mm);
  position: relative;
  display: grid;
  grid-template: repeat(var(--size), var(--square)) / repeat(var(--size), var(--square));
  place-items: center;
  width: fit-content;
  margin: 0 auto 6mm;
  border: 1.5pt solid #000;
  border-radius: 2mm;
  font-size: calc(var(--square) * 0.54);
  line-height: 1;
  white-space: nowrap;
  break-inside: avoid;
}

svg {
  position: absolute;
  inset: 0;
  fill: none;
  stroke: #000;
  stroke-width: 0.03;
}

.other {
  stroke-dasharray: 0.1 0.08;
}

.given,
.legend {
  font-size: 10.5pt;
}

ul {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  column-gap: 2mm;
  line-height: 7mm;
}

li {
  display: flex;
  gap: 1.5mm;
  align-items: center;
}

li::before {
  content: '';
  flex: none;
  padding: 1.4mm;
  border: var(--rule);
  border-radius: 0.6mm;
}
</style>
