<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed } from 'vue'
import { overPar, type DayResult } from '../../../shared/modes/daily/results'
import { useMessages } from '../../ui/shell/settings'
import { longDate, resultText } from './wording'

const props = defineProps<{ date: string; result: DayResult | undefined; par: number | undefined }>()
const t = useMessages()
const hasStar = computed(
  () => props.result?.won && props.par !== undefined && overPar(props.result, props.par) <= 0,
)
const label = computed(() =>
  [longDate(props.date), props.result && resultText(props.result), hasStar.value && t.value.daily.parOrBetter]
    .filter(Boolean)
    .join(', '),
)
</script>

<template>
  <button
    type="button"
    :class="result && [result.won ? 'won' : 'lost', { past: result.isPast }]"
    :aria-label="label"
  >
    <span class="number">{{ Number(date.slice(8)) }}</span>
    <b v-if="result">{{ result.won ? result.misses : '×' }}</b>
    <Star v-if="hasStar" aria-hidden="true" />
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: flex;
  width: 100%;
  height: 2.6rem;
  padding: 0.45em 0 0;
  border-color: var(--faint-line);
  border-radius: 0.5rem;
}

button:disabled {
  border-color: transparent;
  background: none;
}

.number {
  position: absolute;
  inset-block: 0.1rem auto;
  inset-inline: 0.25rem auto;
  font-size: 0.72em;
}

b {
  font-size: 1.2em;
}

.won {
  --tone: var(--accent);
  --wash: var(--accent-wash);
}

.lost {
  --tone: var(--danger);
  --wash: var(--danger-wash);
}

button:is(.won, .lost) {
  border-color: var(--tone);
  color: var(--on-accent);
  background: var(--tone);
}

button.past {
  border-style: dashed;
  color: var(--ink);
  background: var(--wash);
}

[aria-current] .number {
  font-weight: 700;
  text-decoration: underline;
}

[aria-pressed='true'] {
  outline: max(2px, 0.13rem) solid var(--ink);
  outline-offset: 1px;
}

.lucide {
  position: absolute;
  inset-block: 0.15rem auto;
  inset-inline: auto 0.15rem;
  font-size: 0.7em;
  color: var(--star-line);
  fill: var(--star);
}

.won:not(.past) .lucide {
  color: var(--on-accent);
}
</style>
