<script setup lang="ts">
import { computed } from 'vue'
import type { ReportPage } from '../../../shared/print/report-pages'
import { isOwnSayAt, standingAt, type Report } from '../../../shared/results/report/report'
import StandingMark from '../../results/report/StandingMark.vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ report: Report; page: ReportPage }>()
const players = usePlayers()
const t = useMessages()

const columns = computed(() =>
  props.page.columns.flatMap(({ index, width }) => {
    const column = props.report.columns[index]
    return column ? { ...column, index, width } : []
  }),
)
const rows = computed(() =>
  props.page.rows.flatMap((index) => {
    const row = props.report.rows[index]
    return row ? { ...row, index } : []
  }),
)
const wordsWidth = computed(() => columns.value.reduce((sum, { width }) => sum + width, 0))
</script>

<template>
  <table :style="{ '--words-width': `${wordsWidth}mm` }">
    <thead>
      <tr>
        <th class="name">{{ t.report.player }}</th>
        <th class="score">
          <span class="turned">{{ t.report.totals.known }}</span>
        </th>
        <th v-for="{ index, word, width } in columns" :key="index" :style="{ width: `${width}mm` }">
          <bdi class="turned">{{ word }}</bdi>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.index">
        <th class="name" scope="row">
          <bdi>{{ players.nameOf(row.player) }}</bdi>
        </th>
        <td class="score">{{ row.known }}/{{ report.columns.length }}</td>
        <td v-for="{ index } in columns" :key="index">
          <StandingMark
            :standing="standingAt(report, row.index, index)"
            :is-own-say="isOwnSayAt(report, row.index, index)"
          />
        </td>
      </tr>
      <tr class="totals">
        <th class="name" scope="row" colspan="2">{{ t.progressSheets.missedBy }}</th>
        <td v-for="{ index, missed } in columns" :key="index">{{ missed || '' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.paper table {
  width: min(100%, 70mm + var(--words-width));
  font-size: 9.5pt;
  line-height: 1.15;
}

th,
td {
  height: 5.2mm;
  padding: 0;
  border: 0.4pt solid #000;
  font-weight: normal;
  text-align: center;
}

thead th {
  height: auto;
  padding-block: 1mm;
  border-bottom-width: 1.2pt;
  vertical-align: bottom;
}

.name {
  padding-inline: 1.5mm;
  text-align: start;
}

.score {
  width: 14mm;
  border-inline-end-width: 1.2pt;
  font-size: 8.5pt;
}

.turned {
  display: inline-block;
  height: max-content;
  max-height: 38mm;
  font-size: 9pt;
  text-align: start;
  vertical-align: bottom;
  writing-mode: sideways-lr;
}

.mark {
  display: block;
  margin: auto;
}

/* A stronger rule after every fifth player keeps the eye on its row. */
tbody tr:nth-child(5n) > * {
  border-bottom-width: 1.2pt;
}

.totals > * {
  border-top-width: 1.2pt;
  font-weight: bold;
}
</style>
