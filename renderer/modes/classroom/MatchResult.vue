<script setup lang="ts">
import { Trophy, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Play } from '../../../shared/game/session/play'
import { recapOf, type Classroom } from '../../../shared/modes/classroom/classroom'
import { standingsOf } from '../../../shared/modes/classroom/team-scores'
import { CLASSIC } from '../../../shared/modes/modes'
import ScreenHeading from '../../play/ScreenHeading.vue'
import SetWords from '../../play/sets/SetWords.vue'
import ToolButton from '../../ui/ToolButton.vue'
import { useSession } from '../../game/store'
import { useMessages, useSettings } from '../../ui/shell/settings'
import MemberNames from './MemberNames.vue'
import TeamMark from './TeamMark.vue'

const props = defineProps<{ mode: Classroom; play: Play }>()
const session = useSession()
const settings = useSettings()
const t = useMessages()

const recap = computed(() => recapOf(props))
const ranking = computed(() => {
  const { points, leaders } = standingsOf(props.mode, props.play.round)
  const teams = props.mode.teams.map((name, team) => ({
    name,
    team,
    points: points[team] ?? 0,
    leads: leaders.includes(team),
  }))
  return teams.sort((a, b) => b.points - a.points)
})
const verdict = computed(() => {
  const winners = ranking.value.filter(({ leads }) => leads).map(({ name }) => name)
  const names = new Intl.ListFormat(settings.language).format(winners)
  return winners.length > 1 ? t.value.modes.tie({ teams: names }) : t.value.modes.winner({ team: names })
})
</script>

<template>
  <section class="match-result">
    <div class="verdict">
      <Trophy class="trophy" aria-hidden="true" />
      <ScreenHeading aria-describedby="ranking" :class="{ long: verdict.length > 40 }">
        {{ verdict }}
      </ScreenHeading>
    </div>
    <div class="columns">
      <ol id="ranking" tabindex="0" :aria-label="t.modes.scoreboard" :style="{ '--teams': ranking.length }">
        <li v-for="{ name, team, points, leads } in ranking" :key="team" :class="{ leads }">
          <div class="team">
            <TeamMark :team />
            <bdi class="one-line">{{ name }}</bdi>
            <span>{{ t.modes.points({ points }) }}</span>
          </div>
          <MemberNames class="members" :mode :team :is-short="ranking.length > 3" />
        </li>
      </ol>
      <SetWords v-if="recap.length > 0" class="recap" :words="recap" />
    </div>
    <div class="row">
      <button type="button" class="primary" @click="session.dispatch({ kind: 'next' })">
        {{ t.modes.playAgain }}
      </button>
      <button type="button" @click="session.dispatch({ kind: 'start', choice: CLASSIC })">
        {{ t.modes.leave }}
      </button>
      <ToolButton :icon="Undo2" :label="t.modes.undo" @click="session.dispatch({ kind: 'undo' })" />
    </div>
  </section>
</template>

<style scoped>
.match-result {
  display: flex;
  flex-direction: column;
  gap: 0.7rem;
  align-items: center;
  justify-content: center;
  padding: 0 1rem 1rem;
  min-height: 0;
  font-size: 1.25rem;
}

.verdict,
.columns,
.team {
  display: flex;
  gap: 0.5em;
  align-items: center;
  justify-content: center;
}

.trophy {
  width: 4.5rem;
  height: 4.5rem;
  color: var(--accent);
  stroke-width: 1.2;
  animation: cheer 0.7s ease-out;
}

h2 {
  font-size: 2.6rem;
  line-height: 1.1;
}

h2.long {
  font-size: 1.6rem;
}

.columns {
  align-items: stretch;
  width: min(100%, 76rem);
  min-height: min(13rem, 40vh);
}

ol {
  display: grid;
  flex: 0 1 32rem;
  align-content: safe center;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15em;
  min-width: 0;
  overflow-y: auto;
  font-size: clamp(1.05rem, 5rem / var(--teams), 1.7rem);
}

ol:has(+ .recap) {
  flex: 0 0 44%;
}

.columns .recap {
  flex: 1;
  align-content: safe center;
  font-size: 1rem;
}

.columns .recap :deep(li) {
  flex: 1 1 10em;
  padding-inline: 0.6em;
}

li {
  padding: 0.15em 0.6em;
  border-radius: 0.6em;
}

.team span {
  margin-inline-start: auto;
  white-space: nowrap;
}

.members {
  padding-bottom: 0.2em;
  font-size: max(0.8rem, 0.58em);
  line-height: 1.2;
}

.leads {
  background: var(--accent-wash);
}

.leads .team {
  font-weight: 700;
}

@keyframes cheer {
  from {
    scale: 0.3;
    rotate: -25deg;
  }

  60% {
    scale: 1.15;
    rotate: 8deg;
  }
}
</style>
