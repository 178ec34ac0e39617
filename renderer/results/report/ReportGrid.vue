<script setup lang="ts">
import { computed, nextTick, shallowRef, useId, useTemplateRef } from 'vue'
import type { Report } from '../../../shared/results/report/report'
import { useMessages } from '../../ui/shell/settings'
import { placeAfter, within, type Place } from './grid-keys'
import { indexesToDraw, SIZES, useGridWindow, type DrawnColumn } from './grid-window'
import GridRow from './GridRow.vue'

const props = defineProps<{ report: Report }>()
const emit = defineEmits<{ open: [playerId: string] }>()
const t = useMessages()
const id = useId()
const scroller = useTemplateRef('scroller')
const sight = useGridWindow(scroller)
const chosen = shallowRef<Place>({ row: 0, column: -1 })
const bounded = (place: Place): Place => within(place, props.report.rows.length, props.report.columns.length)
const active = computed(() => bounded(chosen.value))
const prefixOf = (row: number): string => `${id}-${row}-`
const activeId = computed(() => prefixOf(active.value.row) + active.value.column)
const activeColumn = computed(() => active.value.column)

const sizes = computed(() => ({
  ...Object.fromEntries(Object.entries(SIZES).map(([name, size]) => [`--${name}`, `${size}rem`])),
  '--rows': props.report.rows.length,
  '--columns': props.report.columns.length,
}))

const columns = computed(() =>
  indexesToDraw(sight.columns.value, props.report.columns.length, activeColumn.value).map(
    (index, step, all): DrawnColumn => ({
      index,
      word: props.report.columns[index]?.word ?? '',
      gap: `${(index - 1 - (all[step - 1] ?? -1)) * SIZES.column}rem`,
    }),
  ),
)

const rows = computed(() =>
  indexesToDraw(sight.rows.value, props.report.rows.length, active.value.row).flatMap((index) => {
    const row = props.report.rows[index]
    return row ? { row, index } : []
  }),
)

function open(row: number, column: number): void {
  chosen.value = { row, column }
  const player = props.report.rows[row]?.player
  if (player) emit('open', player.id)
}

async function onKey(event: KeyboardEvent): Promise<void> {
  const opens = event.key === 'Enter' || event.key === ' '
  const place = placeAfter(event, active.value)
  if (opens || place) event.preventDefault()
  if (opens) open(active.value.row, active.value.column)
  if (!place) return
  chosen.value = bounded(place)
  await nextTick()
  document.getElementById(activeId.value)?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

defineExpose({ focus: () => scroller.value?.focus() })
</script>

<template>
  <div
    ref="scroller"
    class="grid"
    role="grid"
    tabindex="0"
    aria-readonly="true"
    :aria-label="t.report.grid"
    :aria-rowcount="report.rows.length + 1"
    :aria-colcount="report.columns.length + 1"
    :aria-activedescendant="activeId"
    :style="sizes"
    @scroll.passive="sight.measure"
    @keydown="onKey"
  >
    <div class="cells" role="rowgroup">
      <div class="head" role="row" aria-rowindex="1">
        <div class="name soft" role="columnheader" aria-colindex="1">
          {{ t.report.player }}
          <span class="score" aria-hidden="true">{{ t.report.totals.known }}</span>
        </div>
        <div
          v-for="{ index, word, gap } in columns"
          :key="index"
          class="cell"
          role="columnheader"
          :aria-colindex="index + 2"
          :style="{ marginInlineStart: gap }"
        >
          <span class="word one-line" :title="word"
            ><bdi>{{ word }}</bdi></span
          >
        </div>
      </div>
      <GridRow
        v-for="{ row, index } in rows"
        :key="index"
        :report
        :row
        :index
        :columns
        :id-prefix="prefixOf(index)"
        :active-column="index === active.row ? active.column : undefined"
        @open="open"
      />
    </div>
  </div>
</template>

<style scoped>
.grid {
  flex: 1;
  min-height: 11rem;
  overflow: auto;
  border: 1px solid var(--faint-line);
  border-radius: 0.6rem;
  background: var(--card);
  font-size: 0.85rem;
  contain: strict;
  scroll-padding-block-start: var(--head);
  scroll-padding-inline-start: var(--names);
}

/* The last word slants out beyond its column. */
.cells {
  position: relative;
  width: calc(var(--names) + var(--columns) * var(--column) + var(--head));
  min-width: 100%;
  height: calc(var(--head) + var(--rows) * var(--row));
}

.head,
.player {
  display: flex;
  width: 100%;
  border-bottom: 1px solid var(--faint-line);
  background: var(--row-ground, var(--card));
}

.head {
  position: sticky;
  top: 0;
  z-index: 2;
  height: var(--head);
}

:deep(.name) {
  flex: none;
  position: sticky;
  inset-inline-start: 0;
  z-index: 1;
  display: flex;
  gap: 0.4rem;
  align-items: center;
  width: var(--names);
  height: 100%;
  padding-inline: 0.5rem;
  border-inline-end: 1px solid var(--faint-line);
  background: inherit;
}

.head .name {
  align-items: end;
  padding-bottom: 0.2rem;
  font-size: 0.85em;
}

:deep(.score) {
  margin-inline-start: auto;
  font-size: 0.78rem;
}

:deep(.cell) {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: var(--column);
}

.head .cell {
  position: relative;
}

.word {
  position: absolute;
  bottom: -0.2rem;
  left: 35%;
  max-width: 5.8rem;
  rotate: -45deg;
  transform-origin: left center;
}

.grid:dir(rtl) .word {
  right: 35%;
  left: auto;
  rotate: 45deg;
  transform-origin: right center;
}

.grid:focus-visible :deep(.active) {
  outline: max(2px, 0.15rem) solid var(--accent);
  outline-offset: -0.15rem;
}
</style>
