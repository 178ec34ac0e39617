<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { guesserOf } from '../../shared/modes/duel'
import { useGame } from '../game/store'
import { useMessages } from '../settings/store'
import { useClassroom } from './classroom'

const [game, classroom, t] = [useGame(), useClassroom(), useMessages()]

const board = computed(() => {
  const { mode } = game
  if (mode.kind === 'duel') return { names: mode.names, points: mode.scores, turn: guesserOf(mode) }
  return {
    names: classroom.match?.teams ?? [],
    points: classroom.standings?.points ?? [],
    turn: classroom.standings?.turn ?? 0,
  }
})
const turn = computed(() => (game.isPlaying ? board.value.turn : undefined))
</script>

<template>
  <div class="scores" :class="{ crowded: board.names.length > 3 }">
    <ul :aria-label="t.modes.scoreboard">
      <li v-for="(name, index) in board.names" :key="index" :aria-current="index === turn">
        <Play aria-hidden="true" />
        <bdi class="one-line">{{ name }}</bdi>
        <b>{{ board.points[index] }}</b>
      </li>
    </ul>
    <p v-if="classroom.match && classroom.standings" class="soft">
      {{ t.modes.wordOf(classroom.standings.word, classroom.match.words) }}
    </p>
    <p class="spoken" aria-live="polite">
      {{ turn === undefined ? '' : t.modes.turn(board.names[turn] ?? '') }}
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

.lucide {
  font-size: 0.6em;
  fill: currentColor;
}

/* The marker keeps its room, so that the scores stay still as the turn passes. */
[aria-current='false'] .lucide {
  visibility: hidden;
}

p {
  flex: none;
  margin-inline-start: 0.5em;
  font-size: 0.8em;
}
</style>
