<script setup lang="ts">
import { computed } from 'vue'
import type { Cell, RoundView } from '../../shared/game/round'
import { directionOf } from '../../shared/letters/scripts'
import { wordWidth, runsOf, wordsOf, type Run } from './board-layout'
import BoardLayout from './BoardLayout.vue'
import CellParts from './CellParts.vue'

const props = defineProps<{ view: RoundView; language: string }>()

const isLost = computed(() => props.view.outcome === 'lost')
const words = computed(() => wordsOf(props.view.cells).map((word) => runsOf(word, isLost.value)))
const directionOfCells = (cells: Cell[]) => directionOf(cells.map(({ text }) => text).join(''))
const stateOf = ({ state }: Cell) => (state === 'hidden' && isLost.value ? 'missed' : state)
const classOf = ({ cells, joinedAt }: Run) =>
  joinedAt ? { joined: true, hidden: cells.some((cell) => stateOf(cell) === 'hidden') } : cells.map(stateOf)
</script>

<template>
  <BoardLayout
    class="board"
    :widths="words.map(wordWidth)"
    :language
    :direction="directionOfCells(view.cells)"
    aria-hidden="true"
  >
    <div
      v-for="(word, index) in words"
      :key="index"
      class="word"
      :dir="directionOfCells(word.flatMap(({ cells }) => cells))"
    >
      <span
        v-for="(run, place) in word"
        :key="place"
        class="cell"
        :class="classOf(run)"
        :style="{ '--share': run.joinedAt }"
      >
        <template v-for="(cell, at) in run.cells" :key="at">
          <span v-if="stateOf(cell) !== 'hidden'" :class="{ unfound: stateOf(cell) === 'missed' }">{{
            cell.text
          }}</span>
          <CellParts v-else-if="cell.parts" :parts="cell.parts" />
        </template>
      </span>
    </div>
  </BoardLayout>
</template>

<style scoped>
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

.cell.joined {
  display: block;
  width: auto;
  min-width: var(--cell);
  padding-inline: calc(var(--cell) * 0.1);
  font-size: calc(var(--cell) * 0.92 * var(--share));
  line-height: calc(var(--cell) * 1.08);
  text-align: center;
  white-space: nowrap;
}

/* A change of weight would break the join, so colour alone would mark these but for the dots. */
.joined .unfound {
  color: var(--calm);
  text-decoration: underline dotted 0.05em;
  text-underline-offset: 0.3em;
}

.cell.joined::after {
  inset-inline: calc(var(--cell) * 0.09);
  rotate: none;
}

.cell.joined:not(.hidden)::after,
.cell.found::after,
.cell.missed::after {
  border-color: var(--line);
}

.missed > span {
  animation: appear 0.6s ease-out;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
