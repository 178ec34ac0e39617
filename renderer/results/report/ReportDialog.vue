<script setup lang="ts">
import { computed, nextTick, onBeforeUnmount, shallowRef, useTemplateRef, watch } from 'vue'
import type { Player } from '../../../shared/players/roster'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import MostMissed from './MostMissed.vue'
import PlayerHistory from './PlayerHistory.vue'
import ReportGrid from './ReportGrid.vue'
import ReportLegend from './ReportLegend.vue'
import ScopeFields from './ScopeFields.vue'
import { useReport } from './store'
import { hasOwnSay } from '../../../shared/results/report/report'
import MarksView from '../marks/MarksView.vue'

const store = useReport()
const dialogs = useDialogs()
const t = useMessages()
const grid = useTemplateRef('grid')
const playerId = shallowRef<Player['id']>()
const report = computed(() => store.shown?.report)
const openRow = computed(() => report.value?.rows.find(({ player }) => player.id === playerId.value))
const hasGrid = computed(() => Boolean(report.value?.rows.length && report.value.columns.length))

const markbook = useTemplateRef('markbook')
const openMark = shallowRef<string>()
const hasMarks = computed(() => Boolean(store.marks?.book.tests.length))

async function backToGrid(): Promise<void> {
  playerId.value = undefined
  await nextTick()
  grid.value?.focus()
}

function leave(): void {
  if (openRow.value) void backToGrid()
  else if (openMark.value && markbook.value) void markbook.value.back()
  else dialogs.close()
}

watch(
  () => store.view,
  () => (playerId.value = openMark.value = undefined),
)
void store.open()
onBeforeUnmount(store.close)
</script>

<template>
  <ModalDialog class="report" :title="t.report.title" size="large" @leave="leave">
    <template v-if="store.overview && (report || store.marks)" #tools>
      <ScopeFields :overview="store.overview" :sections="report?.sections ?? []" />
    </template>
    <template v-if="store.marks">
      <MarksView v-if="hasMarks" ref="markbook" v-model:open-id="openMark" :book="store.marks.book" />
      <p v-else class="soft" role="status">{{ t.marks.none }}</p>
    </template>
    <p v-else-if="!report" class="soft" role="status">
      {{ store.overview?.lists.length === 0 ? t.report.none : t.report.reading }}
    </p>
    <p v-else-if="!hasGrid" class="soft" role="status">{{ t.report.noRounds }}</p>
    <template v-else-if="store.shown">
      <PlayerHistory v-if="openRow" :row="openRow" :scope="store.shown.scope" @back="backToGrid" />
      <div v-show="!openRow" class="sheet">
        <MostMissed :words="report.mostMissed" />
        <p v-if="report.caveat" class="soft">{{ t.report.caveats[report.caveat] }}</p>
        <ReportGrid ref="grid" :key="JSON.stringify(store.shown.scope)" :report @open="playerId = $event" />
      </div>
    </template>
    <template v-if="(hasGrid && !openRow) || (hasMarks && !openMark)" #buttons>
      <ReportLegend v-if="report" class="legend" :has-own-say="hasOwnSay(report)" />
      <button type="button" @click="dialogs.open({ name: 'print' })">{{ t.print.title }}…</button>
      <button type="button" @click="store.exportCsv">{{ t.statistics.export }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
dialog.report {
  width: 60rem;
}

.sheet {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5rem;
}

.legend {
  margin-inline-end: auto;
}
</style>
