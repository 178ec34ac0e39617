<script setup lang="ts">
import { computed } from 'vue'
import { isOwnSayAt, standingAt, type Report } from '../../../shared/results/report/report'
import PlayerBadge from '../../ui/PlayerBadge.vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import type { DrawnColumn } from './grid-window'
import StandingMark from './StandingMark.vue'

const props = defineProps<{
  report: Report
  row: Report['rows'][number]
  index: number
  columns: DrawnColumn[]
  /** Each cell's id is this and its column, which is -1 for the name. */
  idPrefix: string
  activeColumn: number | undefined
}>()
const emit = defineEmits<{ open: [row: number, column: number] }>()
const players = usePlayers()
const t = useMessages()
const name = computed(() => players.nameOf(props.row.player))
</script>

<template>
  <div class="player" role="row" :aria-rowindex="index + 2" :style="{ '--index': index }">
    <div
      :id="`${idPrefix}-1`"
      class="name"
      :class="{ active: activeColumn === -1 }"
      role="rowheader"
      aria-colindex="1"
      :aria-label="`${name}, ${t.report.knows({ known: row.known, words: report.columns.length })}`"
      :title="t.report.historyOf({ name })"
      @click="emit('open', index, -1)"
    >
      <PlayerBadge :player="row.player" />
      <bdi class="one-line">{{ name }}</bdi>
      <span class="score soft">{{ row.known }}/{{ report.columns.length }}</span>
    </div>
    <div
      v-for="column in columns"
      :id="idPrefix + column.index"
      :key="column.index"
      v-memo="[report, index, name, column.gap, activeColumn === column.index]"
      class="cell"
      :class="{ active: activeColumn === column.index }"
      role="gridcell"
      :aria-colindex="column.index + 2"
      :aria-label="
        isOwnSayAt(report, index, column.index)
          ? t.report.ownSay
          : t.report.standings[standingAt(report, index, column.index)]
      "
      :title="[`${name}, ${column.word}`, ...(report.typed[index]?.get(column.index) ?? [])].join('\n')"
      :style="{ marginInlineStart: column.gap }"
      @click="emit('open', index, column.index)"
    >
      <StandingMark
        :standing="standingAt(report, index, column.index)"
        :is-own-say="isOwnSayAt(report, index, column.index)"
      />
    </div>
  </div>
</template>

<style scoped>
.player {
  position: absolute;
  top: calc(var(--head) + var(--index) * var(--row));
  height: var(--row);
  cursor: pointer;
}

.player:hover {
  --row-ground: var(--accent-wash);
}

.player-badge {
  font-size: 0.76rem;
}
</style>
