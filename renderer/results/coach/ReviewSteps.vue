<script setup lang="ts">
import { Check, Flag, Lightbulb, Star, TimerOff, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Step } from '../../../shared/guesser/coach/review'
import type { Round } from '../../../shared/game/round'
import { capitalOf, drawnKey } from '../../../shared/letters/alphabet'
import { directionOf } from '../../../shared/letters/scripts'
import { useMessages } from '../../ui/shell/settings'
import ChanceBar from './ChanceBar.vue'
import { useFigures } from './figures'
import type { Judged } from './judging'
import SmallBoard from './SmallBoard.vue'

const props = defineProps<{ judged: Judged; round: Round }>()
const language = computed(() => props.round.rules.language)
const t = useMessages()
const { number } = useFigures()
const labelOf = (key: string): string => drawnKey(capitalOf(key, language.value))
const hasWords = computed(() => props.judged.isListed)

/** How a move is shown: its sign, what a screen reader calls that, and its letter or word. */
function lookOf({ move, isHit }: Step) {
  const { play, coach } = t.value
  const text = 'key' in move ? labelOf(move.key) : 'text' in move ? move.text : ''
  if (move.kind === 'hint') return { icon: Lightbulb, name: play.hint, text, tone: 'soft', isNamed: true }
  if (move.kind === 'give-up') return { icon: Flag, name: coach.gaveUp, text, tone: 'soft', isNamed: true }
  if (!text) return { icon: TimerOff, name: coach.timeUp, text, tone: 'soft', isNamed: true }
  return isHit
    ? { icon: Check, name: play.right, text, tone: 'hit' }
    : { icon: X, name: play.wrong, text, tone: 'problem' }
}

const rows = computed(() =>
  props.judged.steps.map((step) => ({
    ...step,
    ...lookOf(step),
    isBest: step.move.kind === 'letter' && step.move.key === step.best?.key,
  })),
)
</script>

<template>
  <table>
    <thead class="soft">
      <tr>
        <th scope="col">{{ t.coach.columns.board }}</th>
        <th v-if="hasWords" scope="col" class="count">{{ t.coach.columns.fitted }}</th>
        <th scope="col">{{ t.coach.columns.guess }}</th>
        <th scope="col">{{ t.coach.columns.chance }}</th>
        <th scope="col" colspan="2">{{ t.coach.columns.best }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in rows" :key="index">
        <td><SmallBoard :shown="row.shown" :language :dir="directionOf(round.secret)" /></td>
        <td v-if="hasWords" class="count">{{ number(row.count) }}</td>
        <th scope="row">
          <span class="guess" :class="row.tone">
            <component :is="row.icon" aria-hidden="true" />
            <bdi v-if="row.text" :lang="language">{{ row.text }}</bdi>
            <span :class="row.isNamed ? 'name' : 'screen-reader-only'">{{ ' ' + row.name }}</span>
          </span>
        </th>
        <td><ChanceBar v-if="row.chance !== undefined" :chance="row.chance" /></td>
        <td v-if="row.isBest" colspan="2">
          <span class="same"><Star aria-hidden="true" />{{ t.coach.yours }}</span>
        </td>
        <template v-else>
          <td class="best" :lang="language">{{ row.best && labelOf(row.best.key) }}</td>
          <td><ChanceBar v-if="row.best" :chance="row.best.chance" class="other" /></td>
        </template>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 0.15em 0.5em;
  text-align: start;
}

thead th {
  font-size: 0.85em;
  font-weight: 400;
  vertical-align: bottom;
}

tbody tr {
  border-top: 1px solid var(--faint-line);
}

.count {
  padding-inline-end: 1.4rem;
  text-align: end;
}

.guess,
.same {
  position: relative;
  display: flex;
  gap: 0.3em;
  align-items: center;
}

bdi {
  max-width: 8em;
  overflow-wrap: anywhere;
}

.hit {
  color: var(--accent);
}

.name {
  font-size: 0.85em;
  font-weight: 400;
}

.same {
  white-space: nowrap;
}

.same .lucide {
  width: 1em;
  color: var(--star-line);
  fill: var(--star);
}

.best {
  width: 1.5em;
  padding-inline-end: 0;
  font-weight: 700;
}

.other {
  --fill: var(--line);
}
</style>
