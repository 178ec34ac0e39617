<script setup lang="ts">
import { Trophy, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Standings } from '../../../shared/modes/classroom/team-scores'
import { CLASSIC } from '../../../shared/modes/modes'
import ScreenHeading from '../../play/ScreenHeading.vue'
import ToolButton from '../../ui/ToolButton.vue'
import { useSession } from '../../game/store'
import { useMessages, useSettings } from '../../ui/shell/settings'
import TeamMark from './TeamMark.vue'

const props = defineProps<{ teams: string[]; standings: Standings }>()
const session = useSession()
const settings = useSettings()
const t = useMessages()

const ranking = computed(() => {
  const { points, leaders } = props.standings
  const teams = props.teams.map((name, team) => ({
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
    <Trophy class="trophy" aria-hidden="true" />
    <ScreenHeading aria-describedby="ranking" :class="{ long: verdict.length > 40 }">
      {{ verdict }}
    </ScreenHeading>
    <ol id="ranking" :style="{ '--teams': ranking.length }">
      <li v-for="{ name, team, points, leads } in ranking" :key="team" :class="{ leads }">
        <TeamMark :team />
        <bdi class="one-line">{{ name }}</bdi>
        <span>{{ t.modes.points({ points }) }}</span>
      </li>
    </ol>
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
  gap: 1rem;
  align-items: center;
  justify-content: center;
  padding: 0 1rem 1.5rem;
  font-size: 1.25rem;
}

.trophy {
  flex: 0 1 8rem;
  width: 8rem;
  min-height: 0;
  color: var(--accent);
  stroke-width: 1.2;
  animation: cheer 0.7s ease-out;
}

h2 {
  font-size: 3rem;
  text-align: center;
}

h2.long {
  font-size: 1.6rem;
}

ol {
  width: min(100%, 32rem);
  font-size: min(2rem, 8.4rem / var(--teams));
}

li {
  display: flex;
  gap: 0.5em;
  align-items: center;
  padding: 0.15em 0.7em;
  border-radius: 0.6em;
  white-space: nowrap;
}

li span {
  margin-inline-start: auto;
}

.leads {
  font-weight: 700;
  background: var(--accent-wash);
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
