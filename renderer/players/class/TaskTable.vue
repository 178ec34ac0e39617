<!-- How each pupil stands with one task. Those who have handed it in come first. -->
<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import type { Player } from '../../../shared/players/roster'
import { isIn, type PupilRow } from '../../../shared/players/tasks/overview'
import type { Task } from '../../../shared/players/tasks/task'
import { dateOf } from '../../../shared/results/dates'
import { notesOn } from '../../../shared/results/marks-text'
import ResultsTable from '../../results/ResultsTable.vue'
import PlayerBadge from '../../ui/PlayerBadge.vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ task: Task; rows: PupilRow[] }>()
const emit = defineEmits<{
  open: [player: Player, markId: string]
  allow: [task: Task, player: Player, taken: number]
}>()
const players = usePlayers()
const t = useMessages()
const today = dateOf(new Date())

const sorted = computed(() => {
  const byId = new Map(props.rows.map((row) => [row.playerId, row]))
  const rows = players.active.flatMap((player) => {
    const row = byId.get(player.id)
    return row ? { ...row, player } : []
  })
  return rows.sort((a, b) => Number(isIn(b)) - Number(isIn(a)))
})
</script>

<template>
  <ResultsTable :label="t.tasks.table">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t.tasks.pupil }}</th>
          <th scope="col">{{ t.tasks.state }}</th>
          <th v-if="task.learn" scope="col">{{ t.tasks.learned }}</th>
          <th v-if="task.test" scope="col" colspan="2">{{ t.marks.test }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ player, state, learned, words, marks, hasTestLeft } in sorted" :key="player.id">
          <th scope="row">
            <span class="line">
              <PlayerBadge :player /><bdi :id="`pupil-${player.id}`">{{ players.nameOf(player) }}</bdi>
              <span v-if="task.easierIds.includes(player.id)" class="soft note">{{ t.tasks.isEasier }}</span>
            </span>
          </th>
          <td>
            <span class="line" :class="isIn({ state }) ? state : task.due < today ? 'problem' : 'soft'">
              <Check v-if="state === 'finished'" aria-hidden="true" />{{ t.tasks.states[state] }}
            </span>
          </td>
          <td v-if="task.learn">
            <span v-if="state !== 'nothing'" dir="ltr">{{ learned }}/{{ words }}</span>
          </td>
          <template v-if="task.test">
            <td class="buttons">
              <button
                v-for="mark in marks"
                :key="mark.id"
                type="button"
                class="quiet mark"
                @click="emit('open', player, mark.id)"
              >
                <b dir="ltr">{{ mark.right }}/{{ mark.size }}</b>
                <span v-if="notesOn(mark, t).length > 0" class="note">{{
                  notesOn(mark, t).join(' · ')
                }}</span>
              </button>
            </td>
            <td class="buttons retake note">
              <span v-if="state === 'finished' && hasTestLeft" class="soft">{{ t.tasks.mayRetake }}</span>
              <button
                v-else-if="state === 'finished'"
                type="button"
                class="quiet"
                :aria-describedby="`pupil-${player.id}`"
                @click="emit('allow', task, player, marks.length)"
              >
                {{ t.tasks.allowAnother }}
              </button>
            </td>
          </template>
        </tr>
      </tbody>
    </table>
  </ResultsTable>
</template>

<style scoped>
tbody th {
  font-weight: 400;
}

.line {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}

.player-badge {
  font-size: 0.76rem;
}

.note {
  font-size: 0.85em;
}

.finished {
  color: var(--accent);
}

table .buttons {
  padding: 0 0.1rem;
}

button {
  min-height: max(24px, 1.7em);
  text-align: start;
}

b {
  color: var(--ink);
}

table .retake {
  text-align: end;
}

.retake span {
  padding-inline: 0.5em;
}

.retake button {
  text-decoration: underline;
}
</style>
