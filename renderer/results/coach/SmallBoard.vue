<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '../../../shared/game/fitting'
import { capitalOf } from '../../../shared/letters/alphabet'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ shown: Board['shown']; language: string }>()
const t = useMessages()
const cells = computed(() => props.shown.map((cell) => cell && capitalOf(cell, props.language)))
const spoken = computed(() =>
  cells.value.map((cell) => (cell === ' ' ? t.value.play.space : (cell ?? t.value.play.blank))).join(', '),
)
const words = computed(() => {
  const all: (string | null)[][] = [[]]
  for (const cell of cells.value)
    if (cell === ' ') all.push([])
    else all.at(-1)?.push(cell)
  return all
})
</script>

<template>
  <span class="small-board" role="img" :aria-label="spoken" :lang="language">
    <span v-for="(word, index) in words" :key="index">
      <span v-for="(cell, place) in word" :key="place" :class="{ blank: cell === null }">{{ cell }}</span>
    </span>
  </span>
</template>

<style scoped>
.small-board,
.small-board > span {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em 0.8em;
  width: fit-content;
}

.small-board {
  font-size: 0.85em;
}

.small-board > span {
  column-gap: 0.12em;
}

.small-board > span > span {
  min-width: 0.8em;
  height: 1.3em;
  text-align: center;
}

.blank {
  border-bottom: 0.09rem solid var(--line);
}
</style>
