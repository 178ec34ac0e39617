<script setup lang="ts">
import { computed } from 'vue'
import type { Figures } from '../../../shared/results/statistics'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ rounds: Figures['latest'] }>()
const t = useMessages()
const most = computed(() => Math.max(1, ...props.rounds.map(({ misses }) => misses)))
</script>

<template>
  <section>
    <div class="row">
      <h3>{{ t.statistics.chart }}</h3>
      <span class="bar won" /><span class="soft">{{ t.statistics.won }}</span> <span class="bar lost" /><span
        class="soft"
        >{{ t.statistics.lost }}</span
      >
    </div>
    <ol>
      <li v-for="({ misses, won }, index) in rounds" :key="index">
        <span class="soft">{{ misses }}</span>
        <span
          class="bar"
          :class="won ? 'won' : 'lost'"
          :style="{ '--share': misses / most }"
          role="img"
          :aria-label="won ? t.statistics.won : t.statistics.lost"
        />
      </li>
    </ol>
  </section>
</template>

<style scoped>
h3 {
  flex: 1;
  font-size: 1em;
}

ol {
  display: flex;
  gap: 0.18rem;
  align-items: end;
  border-bottom: 0.09rem solid var(--line);
}

li {
  display: grid;
  flex: 0 1 2rem;
  min-width: 0;
  font-size: 0.8em;
  text-align: center;
}

.bar {
  height: calc(0.2rem + var(--share) * 4.5rem);
  border-radius: 0.2rem 0.2rem 0 0;
  forced-color-adjust: none;
}

.row .bar {
  width: 0.8em;
  height: 0.8em;
  border-radius: 0.2rem;
}

.won {
  background: var(--accent);
}

.lost {
  border: 0.07rem solid var(--danger);
  background: repeating-linear-gradient(45deg, var(--danger) 0 0.12rem, transparent 0 0.28rem);
}
</style>
