<!-- The markbook: pupils by tests. A click on a mark shows what was typed. -->
<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef } from 'vue'
import type { Markbook } from '../../../shared/results/marks'
import { notesOn, testName } from '../../../shared/results/marks-text'
import { focusThrough } from '../../ui/focus-through'
import PlayerBadge from '../../ui/PlayerBadge.vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { useReport } from '../report/store'
import ResultsTable from '../ResultsTable.vue'
import TestAnswers from './TestAnswers.vue'

const props = defineProps<{
  book: Markbook
  /** The book has one player, so the tests go down the page. */
  isOwn?: boolean
}>()
const openId = defineModel<string | undefined>('openId', { required: true })
const players = usePlayers()
const settings = useSettings()
const t = useMessages()
const table = useTemplateRef('table')
const lastOpened = shallowRef<string>()
const dates = computed(() => new Intl.DateTimeFormat(settings.language, { day: 'numeric', month: 'short' }))

const names = computed(() => props.book.tests.map((test) => testName(test, t.value)))
const rows = computed(() =>
  props.isOwn
    ? props.book.rows.flatMap(({ player, cells }) => cells.map((marks) => ({ player, cells: [marks] })))
    : props.book.rows,
)

const opened = computed(() => {
  for (const { player, cells } of props.book.rows)
    for (const [index, marks] of cells.entries()) {
      const mark = marks.find(({ id }) => `${player.id} ${id}` === openId.value)
      const test = props.book.tests[index]
      if (mark && test) return { player, mark, title: testName(test, t.value) }
    }
  return undefined
})

async function back(): Promise<void> {
  lastOpened.value = openId.value
  openId.value = undefined
  await nextTick()
  focusThrough(table.value?.querySelector<HTMLElement>('.last-opened') ?? null)
}

defineExpose({ back })
</script>

<template>
  <TestAnswers v-if="opened" v-bind="opened" @back="back" @changed="useReport().choose({})" />
  <ResultsTable v-show="!opened" :label="isOwn ? t.report.views.marks : t.marks.table">
    <table ref="table">
      <thead>
        <tr v-if="isOwn">
          <th scope="col">{{ t.marks.test }}</th>
          <th scope="col">{{ t.statistics.columns.result }}</th>
        </tr>
        <tr v-else>
          <th scope="col" class="name">{{ t.report.player }}</th>
          <th v-for="(name, index) in names" :key="index" scope="col">
            <bdi>{{ name }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ player, cells }, row) in rows" :key="row">
          <th v-if="isOwn" scope="row">
            <bdi>{{ names[row] }}</bdi>
          </th>
          <th v-else scope="row" class="name">
            <span class="who"
              ><PlayerBadge :player /><bdi class="one-line">{{ players.nameOf(player) }}</bdi></span
            >
          </th>
          <td v-for="(marks, index) in cells" :key="index">
            <button
              v-for="mark in marks"
              :key="mark.id"
              type="button"
              class="quiet mark"
              :class="{ 'last-opened': lastOpened === `${player.id} ${mark.id}` }"
              @click="openId = `${player.id} ${mark.id}`"
            >
              <b dir="ltr">{{ mark.right }}/{{ mark.size }}</b>
              <small>{{ [dates.format(mark.at), ...notesOn(mark, t)].join(' · ') }}</small>
            </button>
            <span v-if="marks.length === 0" class="soft none" role="img" :aria-label="t.marks.notTaken"
              >–</span
            >
          </td>
        </tr>
      </tbody>
    </table>
  </ResultsTable>
</template>

<style scoped>
table td {
  min-width: 9rem;
  padding: 0.1rem;
}

table .name {
  position: sticky;
  inset-inline-start: 0;
  width: 11rem;
  font-weight: 400;
  background: var(--card);
}

table thead .name {
  z-index: 2;
}

.who {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  width: 10rem;
}

.player-badge {
  font-size: 0.76rem;
}

button.mark {
  display: flex;
  align-items: baseline;
  justify-content: start;
  min-height: max(24px, 1.7em);
  text-align: start;
}

b {
  color: var(--ink);
}

.none {
  padding-inline: 0.6em;
}
</style>
