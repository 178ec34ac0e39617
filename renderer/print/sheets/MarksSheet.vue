<script setup lang="ts">
import { computed } from 'vue'
import type { MarksPage } from '../../../shared/print/report-pages'
import { notesOn, testName } from '../../../shared/results/marks-text'
import { usePlayers } from '../../ui/shell/players'
import { useMessages, useSettings } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'

defineProps<{ pages: MarksPage[]; title: string }>()
const players = usePlayers()
const settings = useSettings()
const t = useMessages()
const dates = computed(() => new Intl.DateTimeFormat(settings.language, { dateStyle: 'medium' }))
</script>

<template>
  <SheetPage v-for="({ tests, rows }, page) in pages" :key="page" :title :kind="t.report.views.marks">
    <table>
      <thead>
        <tr>
          <th class="name">{{ t.report.player }}</th>
          <th v-for="(test, index) in tests" :key="index">
            <bdi>{{ testName(test, t) }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ player, cells } in rows" :key="player.id">
          <th scope="row">
            <bdi>{{ players.nameOf(player) }}</bdi>
          </th>
          <td v-for="(marks, index) in cells" :key="index">
            <p v-for="mark in marks" :key="mark.id">
              <b dir="ltr">{{ mark.right }}/{{ mark.size }}</b>
              <small>{{ [dates.format(mark.at), ...notesOn(mark, t)].join(' · ') }}</small>
            </p>
            <p v-if="marks.length === 0">–</p>
          </td>
        </tr>
      </tbody>
    </table>
  </SheetPage>
</template>

<style scoped>
.paper table {
  font-size: 9.5pt;
  line-height: 1.15;
}

tr {
  break-inside: avoid;
}

th,
td {
  padding: 0.8mm 1.5mm;
  border: 0.4pt solid #000;
  font-weight: normal;
  text-align: start;
}

thead th {
  border-bottom-width: 1.2pt;
  vertical-align: bottom;
}

.name {
  width: 45mm;
}

small {
  margin-inline-start: 1.5mm;
  font-size: 7.5pt;
}
</style>
