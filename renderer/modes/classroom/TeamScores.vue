<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, nextTick, ref } from 'vue'
import type { AnyRound } from '../../../shared/game/rounds/rounds'
import { lengthOf, type Classroom } from '../../../shared/modes/classroom/classroom'
import { standingsOf, tallyOf } from '../../../shared/modes/classroom/team-scores'
import { useSession } from '../../game/store'
import IconButton from '../../ui/IconButton.vue'
import { useMessages } from '../../ui/shell/settings'
import MemberNames from './MemberNames.vue'
import { lookOf } from './team-look'
import TeamMark from './TeamMark.vue'

const props = defineProps<{ mode: Classroom; round: AnyRound }>()
const session = useSession()
const t = useMessages()
const tally = computed(() => tallyOf(props.mode.past))
const standings = computed(() => standingsOf(props.mode, props.round, tally.value))
const turn = computed(() =>
  t.value.modes.turn({ team: `\u2068${props.mode.teams[standings.value.turn]}\u2069` }),
)
/** A Chinese or Japanese character is as wide as two letters. */
const letters = computed(() => turn.value.replace(/[\u3000-\ud7af]/g, 'xx').length)
/** For a screen reader, the score that the teacher has just changed. */
const awarded = ref('')

async function award(team: number, points: 1 | -1): Promise<void> {
  await session.dispatch({ kind: 'command', mode: 'classroom', command: { team, points } })
  await nextTick()
  awarded.value = `${props.mode.teams[team]}: ${t.value.modes.points({ points: standings.value.points[team] ?? 0 })}`
}
</script>

<template>
  <div class="team-scores">
    <p
      class="turn"
      :class="{ resting: !session.isPlaying }"
      :style="{ background: lookOf(standings.turn).colour, '--letters': letters }"
      aria-hidden="true"
    >
      <TeamMark :team="standings.turn" />
      <span class="one-line">{{ turn }}</span>
    </p>
    <p class="soft count">{{ t.modes.wordOf({ word: standings.word, words: lengthOf(mode) }) }}</p>
    <ul class="scores" :aria-label="t.modes.scoreboard">
      <li
        v-for="(name, team) in mode.teams"
        :key="team"
        :aria-current="session.isPlaying && team === standings.turn"
        :style="{ '--side': lookOf(team).colour }"
      >
        <div class="head">
          <span class="name"
            ><TeamMark :team /><bdi class="one-line">{{ name }}</bdi></span
          >
          <span class="points" @mousedown.prevent>
            <IconButton
              :icon="Minus"
              :label="t.classroom.takePoint({ team: name })"
              data-repeats
              @click="award(team, -1)"
            />
            <b>{{ standings.points[team] }}</b>
            <IconButton
              :icon="Plus"
              :label="t.classroom.givePoint({ team: name })"
              data-repeats
              @click="award(team, 1)"
            />
          </span>
        </div>
        <MemberNames class="members" :mode :team is-short />
      </li>
    </ul>
    <p class="screen-reader-only" aria-live="polite">
      {{ session.isPlaying ? t.modes.turn({ team: mode.teams[standings.turn] ?? '' }) : '' }}
    </p>
    <p class="screen-reader-only" aria-live="polite">{{ awarded }}</p>
  </div>
</template>

<style scoped>
/* A notice stays clear of the teams, and of the banner that says whose turn it is. */
:global(body:has(.turn)) {
  --notice-drop: 4rem;
}

:global(body:has(.team-scores .members, .team-scores li:nth-child(3))) {
  --notice-drop: 9rem;
}

.team-scores {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
  grid-template-areas: 'turn scores count';
  gap: 0.3rem 0.8rem;
  align-items: center;
  padding-inline: 1rem;
}

/* In a small window the teams’ names need the room more than the banner does. */
@container window (width < 50rem) {
  .team-scores {
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.2fr) auto;
  }
}

.team-scores:has(.members, li:nth-child(3)) {
  grid-template-columns: 1fr minmax(0, 3fr) 1fr;
  grid-template-areas: '. turn count' 'scores scores scores';
}

/* As large as one line allows. Its height is fixed, so that the board stays still as the turn passes. */
.turn {
  --mark: currentColor;
  display: flex;
  grid-area: turn;
  gap: 0.35em;
  align-items: center;
  justify-content: center;
  height: 4.8cqw;
  min-height: 1.6rem;
  padding-inline: 0.4em;
  border: 0.09rem solid transparent;
  border-radius: 0.5em;
  font-size: 3.6cqw;
  font-weight: 700;
  color: var(--on-accent);
  container-type: inline-size;
}

.turn span {
  font-size: min(1em, (100cqw - 1.4em) / var(--letters) / 0.55);
}

/* It keeps its room between words, so that nothing jumps. */
.resting {
  visibility: hidden;
}

.count {
  grid-area: count;
  font-size: clamp(0.85rem, 1.7cqw, 1.4rem);
  text-align: end;
}

.scores {
  display: grid;
  grid-area: scores;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.4em;
  font-size: clamp(0.85rem, 2cqw, 1.6rem);
}

li {
  overflow: hidden;
  border: 0.09rem solid var(--side);
  border-radius: 0.6em;
  background: var(--card);
}

.head,
.name,
.points {
  display: flex;
  gap: 0 0.25em;
  align-items: center;
  justify-content: center;
  min-width: 0;
}

.head {
  justify-content: space-between;
  padding-block: 0.1em;
  padding-inline: 0.4em 0.1em;
}

.scores:has(li:nth-child(5)) .head {
  flex-direction: column;
  align-items: stretch;
  padding-inline: 0.2em;
}

[aria-current='true'] .head {
  --mark: currentColor;
  color: var(--on-accent);
  background: var(--side);
}

.points {
  flex: none;
  gap: 0;
}

.head .points button {
  min-height: max(24px, 1.9em);
  padding: 0 0.2em;
  font-size: 0.7em;
  color: inherit;
}

b {
  min-width: 1.5em;
  padding-inline: 0.3em;
  border-radius: 0.5em;
  text-align: center;
  color: var(--ink);
  background: var(--shade);
}

.members {
  padding: 0.15em 0.5em 0.25em;
  font-size: clamp(0.75rem, 1.4cqw, 1.1rem);
  line-height: 1.15;
}

/* Under a strong zoom the filled score is large enough to show the turn. */
@container screen (height < 28rem) {
  .team-scores {
    display: flex;
    padding-inline: 0.4rem;
  }

  .turn,
  .members {
    display: none;
  }

  .scores {
    flex: 1;
    font-size: 0.8rem;
  }
}
</style>
