<script setup lang="ts">
import { computed } from 'vue'
import { spreadOf, type DayResult } from '../../../shared/modes/daily/results'
import { DEFAULT_LIVES } from '../../../shared/game/round'
import { useMessages } from '../../ui/shell/settings'

/** The bar that `chosen` belongs to stands out. */
const props = defineProps<{ results: readonly DayResult[]; chosen: DayResult | undefined }>()
const t = useMessages()

const bars = computed(() => {
  const { won, lost } = spreadOf(props.results, DEFAULT_LIVES)
  const { chosen } = props
  const { daily } = t.value
  return [
    ...won.map((count, misses) => ({
      mark: String(misses),
      name: daily.wonWith({ misses }),
      count,
      look: chosen?.won && chosen.misses === misses ? 'won' : '',
    })),
    { mark: '×', name: daily.lost, count: lost, look: chosen?.won === false ? 'lost' : '' },
  ]
})
const most = computed(() => Math.max(1, ...bars.value.map(({ count }) => count)))
</script>

<template>
  <section class="spread">
    <h3>{{ t.daily.spread }}</h3>
    <ol>
      <li v-for="{ mark, name, count, look } in bars" :key="mark" :title="name">
        <span class="screen-reader-only">{{ name }}:</span>
        <span aria-hidden="true">{{ mark }}</span>
        <b :class="[look, { none: count === 0 }]" :style="{ '--share': count / most }">{{ count }}</b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
h3 {
  margin-bottom: 0.3rem;
  font-size: 1em;
}

ol {
  display: grid;
  gap: 0.18rem;
  font-size: 0.9em;
}

li {
  display: grid;
  grid-template-columns: 1.3em 1fr;
}

b {
  width: calc(1.6em + (100% - 1.6em) * var(--share));
  padding-inline: 0.5em;
  border-radius: 0.3em;
  text-align: end;
  color: var(--paper);
  background: var(--soft-ink);
  outline: 1px solid transparent;
}

.none {
  font-weight: 400;
  color: var(--soft-ink);
  background: var(--shade);
}

.won {
  color: var(--on-accent);
  background: var(--accent);
}

.lost {
  color: var(--on-accent);
  background: var(--danger);
}
</style>
