<script setup lang="ts">
import { computed, nextTick, shallowRef, useId, useTemplateRef } from 'vue'
import { standingAt, type Report } from '../../shared/report/report'
import PlayerBadge from '../controls/PlayerBadge.vue'
import { useMessages } from '../shell/settings'
import { placeAfter, within, type Place } from './grid-keys'
import { indexesToDraw, SIZES, useGridWindow } from './grid-window'
import StandingMark from './StandingMark.vue'

const props = defineProps<{ report: Report }>()
const emit = defineEmits<{ open: [playerId: string] }>()
const t = useMessages()
const id = useId()
const scroller = useTemplateRef('scroller')
const sight = useGridWindow(scroller)
const chosen = shallowRef<Place>({ row: 0, column: -1 })
const bounded = (place: Place): Place => within(place, props.report.rows.length, props.report.columns.length)
const active = computed(() => bounded(chosen.value))
const idOf = (row: number, column: number): string => `${id}-${row}-${column}`
const activeId = computed(() => idOf(active.value.row, active.value.column))

const sizes = computed(() => ({
  ...Object.fromEntries(Object.entries(SIZES).map(([name, size]) => [`--${name}`, `${size}rem`])),
  '--rows': props.report.rows.length,
  '--columns': props.report.columns.length,
}))

const columns = computed(() =>
  indexesToDraw(sight.columns.value, props.report.columns.length, active.value.column).flatMap((index) => {
    const column = props.report.columns[index]
    return column
      ? { index, word: column.word, style: { left: `${SIZES.names + index * SIZES.column}rem` } }
      : []
  }),
)

const rows = computed(() =>
  indexesToDraw(sight.rows.value, props.report.rows.length, active.value.row).flatMap((index) => {
    const row = props.report.rows[index]
    const style = { top: `${SIZES.head + index * SIZES.row}rem` }
    return row ? { ...row, index, name: row.player.name || t.value.players.nameless, style } : []
  }),
)

function open(place: Place): void {
  chosen.value = place
  const row = props.report.rows[place.row]
  if (row) emit('open', row.player.id)
}

async function onKey(event: KeyboardEvent): Promise<void> {
  const opens = event.key === 'Enter' || event.key === ' '
  const place = placeAfter(event, active.value)
  if (opens || place) event.preventDefault()
  if (opens) open(active.value)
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
          <span class="score" aria-hidden="true">{{ t.report.standings.known }}</span>
        </div>
        <div
          v-for="{ index, word, style } in columns"
          :key="index"
          class="cell"
          role="columnheader"
          :aria-colindex="index + 2"
          :style
        >
          <span class="word one-line" :title="word"
            ><bdi>{{ word }}</bdi></span
          >
        </div>
      </div>
      <div
        v-for="row in rows"
        :key="row.player.id"
        class="player"
        role="row"
        :aria-rowindex="row.index + 2"
        :style="row.style"
      >
        <div
          :id="idOf(row.index, -1)"
          class="name"
          :class="{ active: activeId === idOf(row.index, -1) }"
          role="rowheader"
          aria-colindex="1"
          :aria-label="`${row.name}, ${t.report.knows(row.known, report.columns.length)}`"
          :title="t.report.historyOf(row.name)"
          @click="open({ row: row.index, column: -1 })"
        >
          <PlayerBadge :player="row.player" />
          <bdi class="one-line">{{ row.name }}</bdi>
          <span class="score soft">{{ row.known }}/{{ report.columns.length }}</span>
        </div>
        <div
          v-for="{ index, word, style } in columns"
          :id="idOf(row.index, index)"
          :key="index"
          class="cell"
          :class="{ active: activeId === idOf(row.index, index) }"
          role="gridcell"
          :aria-colindex="index + 2"
          :aria-label="t.report.standings[standingAt(report, row.index, index)]"
          :title="`${row.name}, ${word}`"
          :style
          @click="open({ row: row.index, column: index })"
        >
          <StandingMark :standing="standingAt(report, row.index, index)" />
        </div>
      </div>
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
  contain: strict;
  scroll-padding: var(--head) 0 0 var(--names);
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
  width: 100%;
  border-bottom: 1px solid var(--faint-line);
  background: var(--card);
}

.head {
  position: sticky;
  top: 0;
  z-index: 2;
  height: var(--head);
}

.player {
  position: absolute;
  height: var(--row);
  cursor: pointer;
}

.player:hover {
  background: var(--accent-wash);
}

.name {
  position: sticky;
  left: 0;
  z-index: 1;
  display: flex;
  gap: 0.4rem;
  align-items: center;
  width: var(--names);
  height: 100%;
  padding-inline: 0.5rem;
  border-right: 1px solid var(--faint-line);
  background: inherit;
}

.head .name {
  align-items: end;
  padding-bottom: 0.2rem;
  font-size: 0.85em;
}

.score {
  margin-left: auto;
  font-size: 0.78rem;
}

.cell {
  position: absolute;
  top: 0;
  display: grid;
  place-items: center;
  width: var(--column);
  height: 100%;
}

.word {
  position: absolute;
  bottom: -0.2rem;
  left: 35%;
  max-width: 6.2rem;
  rotate: -45deg;
  transform-origin: left center;
}

.grid:focus-visible .active {
  outline: max(2px, 0.15rem) solid var(--accent);
  outline-offset: -0.15rem;
}
</style>
