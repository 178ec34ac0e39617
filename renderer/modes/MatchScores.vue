<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { useSession } from '../game/store'
import { useMessages } from '../ui/shell/settings'
import type { Scores } from './scores'

const props = defineProps<{ scores: Scores }>()
const session = useSession()
const t = useMessages()
const turn = computed(() => (session.isPlaying ? props.scores.turn : undefined))
</script>

<template>
  <div class="scores">
    <ul :aria-label="t.modes.scoreboard">
      <li v-for="(name, index) in scores.names" :key="index" :aria-current="index === turn">
        <Play class="pointer" aria-hidden="true" />
        <bdi class="one-line">{{ name }}</bdi>
        <b>{{ scores.points[index] }}</b>
      </li>
    </ul>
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

ul {
  flex-wrap: wrap;
  gap: 0.2em 0.4em;
}

li {
  max-width: 14em;
  gap: 0.25em;
  padding: 0.2em;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.7em;
  background: var(--card);
}

li[aria-current='true'] {
  color: var(--on-accent);
  background: var(--accent);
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
</style>
