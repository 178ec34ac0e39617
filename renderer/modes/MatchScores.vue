<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { useSession } from '../game/store'
import { useMessages } from '../ui/shell/settings'
import type { Scores } from './scores'

const props = defineProps<{ scores: Scores; note?: string; colours?: string[] }>()
const session = useSession()
const t = useMessages()
const turn = computed(() => (session.isPlaying ? props.scores.turn : undefined))
</script>

<template>
  <div class="scores" :class="{ crowded: scores.names.length > 3 }">
    <ul :aria-label="t.modes.scoreboard">
      <li
        v-for="(name, index) in scores.names"
        :key="index"
        :aria-current="index === turn"
        :style="{ '--side': colours?.[index] }"
      >
        <slot name="mark" :side="index"><Play class="pointer" aria-hidden="true" /></slot>
        <bdi class="one-line">{{ name }}</bdi>
        <b>{{ scores.points[index] }}</b>
      </li>
    </ul>
    <p v-if="note" class="soft">{{ note }}</p>
    <p class="screen-reader-only" aria-live="polite">
      {{ turn === undefined ? '' : t.modes.turn({ team: scores.names[turn] ?? '' }) }}
    </p>
  </div>
</template>

<style scoped>
.scores,
ul,
li {
  display: flex;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
  min-width: 0;
}

.scores {
  padding: 0.2rem 1rem;
  font-size: clamp(1rem, 2.6cqw, 2rem);
}

.crowded {
  font-size: clamp(0.85rem, 1.9cqw, 1.6rem);
}

ul {
  flex-wrap: wrap;
  gap: 0.2em 0.4em;
}

li {
  max-width: 14em;
  gap: 0.25em;
  padding: 0.2em;
  border: 0.09rem solid var(--side, var(--faint-line));
  border-radius: 0.7em;
  background: var(--card);
}

li[aria-current='true'] {
  --mark: currentColor;
  color: var(--on-accent);
  background: var(--side, var(--accent));
}

b {
  flex: none;
  min-width: 1.5em;
  padding-inline: 0.3em;
  border-radius: 0.5em;
  text-align: center;
  color: var(--ink);
  background: var(--shade);
}

.pointer {
  font-size: 0.6em;
  fill: currentColor;
}

/* The marker keeps its room, so that the scores stay still as the turn passes. */
[aria-current='false'] .pointer {
  visibility: hidden;
}

p {
  flex: none;
  margin-inline-start: 0.5em;
  font-size: 0.8em;
}
</style>
