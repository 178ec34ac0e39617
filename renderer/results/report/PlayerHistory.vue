<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed, onMounted, ref, shallowRef, useTemplateRef, watchEffect } from 'vue'
import type { PlayerHistory, Report } from '../../../shared/results/report/report'
import type { Scope } from '../../../shared/results/report/scope'
import { bridge } from '../../bridge'
import { focusThrough } from '../../ui/focus-through'
import IconButton from '../../ui/IconButton.vue'
import PlayerBadge from '../../ui/PlayerBadge.vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages, useSettings } from '../../ui/shell/settings'
import ReportLegend from './ReportLegend.vue'
import ResultsTable from '../ResultsTable.vue'

const ROUNDS_AT_ONCE = 200

const props = defineProps<{ row: Report['rows'][number]; scope: Scope; isOwn?: boolean }>()
const emit = defineEmits<{ back: [] }>()
const settings = useSettings()
const players = usePlayers()
const t = useMessages()
const rounds = useTemplateRef('rounds')
const most = ref(ROUNDS_AT_ONCE)
const history = shallowRef<PlayerHistory>()
const name = computed(() => players.nameOf(props.row.player))
const isSpelled = computed(() => history.value?.rounds.some(({ typed }) => typed))
const columns = computed(() =>
  (['date', 'list', 'word', 'typed', 'result', 'misses'] as const).filter(
    (column) => column !== 'typed' || isSpelled.value,
  ),
)
const dates = computed(
  () => new Intl.DateTimeFormat(settings.language, { dateStyle: 'medium', timeStyle: 'short' }),
)

watchEffect(async (onCleanup) => {
  let isWanted = true
  onCleanup(() => (isWanted = false))
  const read = await bridge.readPlayerHistory(props.scope, props.row.player.id, most.value)
  if (isWanted) history.value = read
})
onMounted(() => props.isOwn || focusThrough(rounds.value?.$el))
</script>

<template>
  <div v-if="!isOwn" class="row">
    <IconButton :icon="ArrowLeft" :label="t.report.back" @click="emit('back')" />
    <PlayerBadge :player="row.player" />
    <h3 class="one-line">
      <bdi>{{ name }}</bdi>
    </h3>
    <ReportLegend :tally="row" />
  </div>
  <ResultsTable ref="rounds" :label="t.report.historyOf({ name })">
    <table v-if="history?.total">
      <thead>
        <tr>
          <th v-for="column in columns" :key="column" scope="col">
            {{ t.statistics.columns[column] }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="round in history.rounds" :key="round.id">
          <td class="soft">{{ dates.format(round.at) }}</td>
          <td class="soft">
            <bdi>{{ round.listTitle }}</bdi>
          </td>
          <th scope="row">
            <bdi>{{ round.word }}</bdi>
          </th>
          <td v-if="isSpelled">
            <bdi>{{ round.typed?.join(' / ') }}</bdi>
            <small v-if="round.given !== 'letters'" class="soft">
              {{ round.test ? `${t.asking.test} · ` : '' }}{{ t.marks.given[round.given] }}
            </small>
          </td>
          <td :class="{ problem: !round.won }">
            {{ round.won ? t.statistics.won : t.statistics.lost }}
            <small v-if="round.overruledBy" class="soft">{{ t.marks.changedBy[round.overruledBy] }}</small>
          </td>
          <td>{{ round.misses }}/{{ round.lives }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="history" class="soft">{{ t.report.noRounds }}</p>
    <button
      v-if="history && history.total > history.rounds.length"
      type="button"
      @click="most += ROUNDS_AT_ONCE"
    >
      {{ t.report.more }}
    </button>
  </ResultsTable>
</template>

<style scoped>
h3 {
  flex: 1 1 8rem;
}
</style>
