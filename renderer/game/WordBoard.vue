<script setup lang="ts">
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'
import type { Cell, RoundView } from '../../shared/engine/round'
import { directionOf } from '../../shared/letters/scripts'
import { cellWidth, LINE_HEIGHT, WORD_GAP, wordsOf } from './board-layout'

const props = defineProps<{ view: RoundView; language: string }>()
const element = useTemplateRef('box')
const box = shallowRef({ width: 0, height: 0 })
const observer = new ResizeObserver(([entry]) => entry && (box.value = entry.contentRect))
onMounted(() => element.value && observer.observe(element.value))
onUnmounted(() => observer.disconnect())

const words = computed(() => wordsOf(props.view.cells))
const sizes = computed(() => ({
  '--fitted': `${cellWidth(
    words.value.map(({ length }) => length),
    box.value,
  )}px`,
  '--gap': WORD_GAP,
  '--line-height': LINE_HEIGHT,
}))
const directionOfCells = (cells: Cell[]) => directionOf(cells.map(({ text }) => text).join(''))
const stateOf = ({ state }: Cell) => (state === 'hidden' && props.view.outcome === 'lost' ? 'missed' : state)
</script>

<template>
  <div ref="box" class="board" :style="sizes" aria-hidden="true">
    <div class="words" :lang="language" :dir="directionOfCells(view.cells)">
      <div v-for="(word, index) in words" :key="index" class="word" :dir="directionOfCells(word)">
        <span v-for="(cell, place) in word" :key="place" class="cell" :class="stateOf(cell)">
          <span v-if="stateOf(cell) !== 'hidden'">{{ cell.text }}</span>
        </span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.board {
  --cell: min(var(--fitted), var(--largest-cell, 3.9rem));
  display: grid;
  align-content: center;
  contain: size layout;
}

.words {
  display: flex;
  flex-wrap: wrap;
  column-gap: calc(var(--cell) * var(--gap));
  justify-content: center;
}

.word {
  display: flex;
}

.cell {
  position: relative;
  display: flex;
  justify-content: center;
  width: var(--cell);
  height: calc(var(--cell) * var(--line-height));
  font-size: calc(var(--cell) * 0.92);
  font-weight: 700;
  line-height: 1.28;
}

.cell:not(.free)::after {
  position: absolute;
  inset: auto 9% 7%;
  border-top: max(2px, 0.075em) solid var(--blank, var(--line));
  border-radius: 1em;
  content: '';
  rotate: -1deg;
}

.cell:nth-child(2n)::after {
  rotate: 1.2deg;
}

.cell.found::after,
.cell.missed::after {
  border-color: var(--line);
}

.found span {
  animation: flip 0.28s ease-out;
}

/* Letters to learn rather than mistakes: they are lighter than those found, and fade in. */
.missed {
  font-weight: 400;
  color: var(--calm);
}

.missed span {
  animation: appear 0.6s ease-out;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}

@keyframes flip {
  from {
    scale: 1 0.3;
  }

  65% {
    scale: 1 1.15;
  }
}
</style>
