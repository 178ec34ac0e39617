<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import { sizeOf } from '../../shared/print/paper'
import { useMessages } from '../ui/shell/settings'
import SheetPages from './SheetPages.vue'
import { usePrint } from './store'

const PIXELS_A_MILLIMETRE = 96 / 25.4

const store = usePrint()
const t = useMessages()
const frame = useTemplateRef('frame')
const width = ref(0)
const observer = new ResizeObserver(([entry]) => (width.value = entry?.contentRect.width ?? 0))
const zoom = computed(() => width.value / (sizeOf(store.setup).width * PIXELS_A_MILLIMETRE) || 1)

onMounted(() => frame.value && observer.observe(frame.value))
onBeforeUnmount(() => observer.disconnect())
</script>

<template>
  <div ref="frame" class="preview" role="group" tabindex="0" :aria-label="t.print.preview">
    <SheetPages class="pages" :style="{ zoom }" />
  </div>
</template>

<style scoped>
.preview {
  flex: 1;
  min-height: 6rem;
  padding: 0.7rem;
  overflow: hidden scroll;
  outline-offset: -0.15rem;
}

/* One column to a row stands for each page, so the preview breaks where the printer will. */
.pages {
  --between: 6mm;
  width: var(--paper-width);
  padding: var(--margin);
  columns: 1;
  column-height: var(--page-height);
  column-wrap: wrap;
  column-fill: auto;
  row-gap: calc(2 * var(--margin) + var(--between));
  background: linear-gradient(#fff var(--paper-height), transparent 0) 0 0 / 100%
    calc(var(--paper-height) + var(--between));
}

.pages > :deep(* + *) {
  break-before: column;
}
</style>
