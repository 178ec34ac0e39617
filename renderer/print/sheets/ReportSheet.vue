<script setup lang="ts">
import { computed } from 'vue'
import type { ReportPage } from '../../../shared/print/report-pages'
import { hasOwnSay, type Report } from '../../../shared/results/report/report'
import type { Scope } from '../../../shared/results/report/scope'
import { BEST_FIRST } from '../../../shared/results/standing'
import StandingMark from '../../results/report/StandingMark.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import ReportTable from './ReportTable.vue'

const props = defineProps<{
  report: Report
  scope: Scope
  pages: ReportPage[]
  caveat: Report['caveat']
  title: string
}>()
const settings = useSettings()
const t = useMessages()

const dates = computed(() => {
  const { from, until } = props.scope
  const format = new Intl.DateTimeFormat(settings.language, { dateStyle: 'long' })
  const last = until === null ? Date.now() : until - 1
  return from === null
    ? t.value.progressSheets.upTo({ date: format.format(last) })
    : format.formatRange(from, last)
})
</script>

<template>
  <SheetPage v-for="(page, index) in pages" :key="index" class="report-page" :title>
    <p class="facts">
      {{ dates }}
      <span v-if="pages.length > 1">{{
        t.progressSheets.page({ page: index + 1, pages: pages.length })
      }}</span>
    </p>
    <ReportTable :report :page />
    <ul class="legend">
      <li v-for="standing in BEST_FIRST" :key="standing">
        <StandingMark :standing /><b>{{ t.report.standings[standing] }}</b>
        {{ t.report.meanings[standing] }}
      </li>
      <li v-if="hasOwnSay(report)">
        <StandingMark standing="known" is-own-say /><b>{{ t.report.ownSay }}</b>
      </li>
    </ul>
    <p v-if="caveat" class="caveat">{{ t.report.caveats[caveat] }}</p>
  </SheetPage>
</template>

<style scoped>
.facts {
  display: flex;
  justify-content: space-between;
  margin: -4mm 0 2mm;
  font-size: 10pt;
}

.legend {
  display: grid;
  grid-template-columns: auto auto;
  gap: 0 6mm;
  justify-content: start;
  margin-top: 2mm;
  font-size: 8.5pt;
  break-inside: avoid;
}

.legend li {
  display: flex;
  gap: 1.5mm;
  align-items: center;
}

.caveat {
  font-size: 8.5pt;
}

/* The more trouble a word gives, the more ink it has, so the page can be read from arm's length. */
.report-page :deep(.mark) {
  width: 3.2mm;
  height: 3.2mm;
  overflow: visible;
  fill: #000;
}

.report-page :deep(.mark.known) {
  fill: none;
  stroke: #000;
  stroke-width: 1.4;
}
</style>
