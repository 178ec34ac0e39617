<!-- Lays out words in cells as large as its box allows. Lines break between words. -->
<script setup lang="ts">
import { computed, onMounted, onUnmounted, shallowRef, useTemplateRef } from 'vue'
import { cellWidth, LINE_HEIGHT, WORD_GAP } from './board-layout'

/** `widths` are those of the words. They and `lineHeight` are in widths of one cell, which the slot has as `--cell`. */
const { widths, lineHeight = LINE_HEIGHT } = defineProps<{
  widths: number[]
  lineHeight?: number
  language?: string
  direction: 'ltr' | 'rtl'
}>()
const element = useTemplateRef('box')
const box = shallowRef({ width: 0, height: 0 })
const observer = new ResizeObserver(([entry]) => entry && (box.value = entry.contentRect))
onMounted(() => element.value && observer.observe(element.value))
onUnmounted(() => observer.disconnect())

const sizes = computed(() => ({
  '--fitted': `${cellWidth(widths, box.value, lineHeight)}px`,
  '--gap': WORD_GAP,
  '--line-height': lineHeight,
}))
</script>

<template>
  <div ref="box" class="board-layout" :style="sizes">
    <div class="words" :lang="language" :dir="direction"><slot /></div>
  </div>
</template>

<style scoped>
.board-layout {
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

:deep(.word) {
  display: flex;
}

:deep(.found > span) {
  animation: flip 0.28s ease-out;
}

/* Letters to learn rather than mistakes: they are lighter than those found. */
:deep(.missed > span) {
  font-weight: 400;
  color: var(--calm);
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
