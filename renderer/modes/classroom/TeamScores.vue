<script setup lang="ts">
import { computed } from 'vue'
import type { AnyRound } from '../../../shared/game/rounds/rounds'
import { lengthOf, type Classroom } from '../../../shared/modes/classroom/classroom'
import { standingsOf, tallyOf } from '../../../shared/modes/classroom/team-scores'
import { useSession } from '../../game/store'
import { useMessages } from '../../ui/shell/settings'
import MatchScores from '../MatchScores.vue'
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
</script>

<template>
  <div class="team-scores">
    <p
      class="turn"
      :class="{ resting: !session.isPlaying }"
      :style="{ background: lookOf(standings.turn).colour, '--letters': turn.length }"
      aria-hidden="true"
    >
      <TeamMark :team="standings.turn" />
      <span class="one-line">{{ turn }}</span>
    </p>
    <MatchScores
      :scores="{ names: mode.teams, ...standings }"
      :note="t.modes.wordOf({ word: standings.word, words: lengthOf(mode) })"
      :colours="mode.teams.map((_, team) => lookOf(team).colour)"
    >
      <template #mark="{ side }"><TeamMark :team="side" /></template>
    </MatchScores>
  </div>
</template>

<style scoped>
/* A notice stays clear of the banner that says whose turn it is. */
:global(body:has(.turn)) {
  --notice-drop: 4rem;
}

.team-scores {
  display: grid;
  grid-template-columns: minmax(0, 40fr) minmax(0, 60fr);
  align-items: center;
  padding-inline-start: 1rem;
}

/* As large as one line allows. Its height is fixed, so that the board stays still as the turn passes. */
.turn {
  --mark: currentColor;
  display: flex;
  gap: 0.35em;
  align-items: center;
  justify-content: center;
  height: 5.4cqw;
  min-height: 1.6rem;
  padding-inline: 0.4em;
  border: 0.09rem solid transparent;
  border-radius: 0.5em;
  font-size: min(4cqw, 64cqw / var(--letters));
  font-weight: 700;
  color: var(--on-accent);
}

/* It keeps its room between words, so that nothing jumps. */
.resting {
  visibility: hidden;
}

.team-scores .scores {
  flex-wrap: wrap;
  row-gap: 0;
  font-size: clamp(0.85rem, 2cqw, 1.6rem);
}

/* Under a strong zoom the filled score is large enough to show the turn. */
@container screen (height < 28rem) {
  .team-scores {
    display: block;
    padding: 0;
  }

  .turn {
    display: none;
  }

  .team-scores .scores {
    padding: 0.1rem 0.4rem;
    font-size: 0.8rem;
  }
}
</style>
