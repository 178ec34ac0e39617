<script setup lang="ts">
import { Plus, Shuffle, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { dealtInto, NEW_TEAM, withoutTeam, type Team } from '../../../shared/modes/classroom/teams'
import { FEWEST_TEAMS, MOST_TEAMS } from '../../../shared/modes/classroom/classroom'
import { cleanText } from '../../../shared/import/entry'
import IconButton from '../../ui/IconButton.vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import MemberList from './MemberList.vue'
import { lookOf } from './team-look'
import TeamMark from './TeamMark.vue'

const teams = defineModel<Team[]>({ required: true })
const absent = defineModel<string[]>('absent', { required: true })
/** During a match, only the members can change. */
defineProps<{ isMatchOn?: boolean }>()
const players = usePlayers()
const t = useMessages()
const named = computed(() => players.active.filter(({ name }) => name))
const membersOf = ({ members }: Team) => named.value.filter(({ id }) => members.includes(id))
const hasMembers = computed(() => teams.value.some((team) => membersOf(team).length > 0))
const nameOf = ({ name }: Team, index: number): string =>
  cleanText(name) || t.value.modes.team({ team: index + 1 })

/** The class to deal, or nothing for everyone. It starts as the one that was dealt last. */
const dealtClasses = new Set(teams.value.flatMap(membersOf).map(({ className }) => className))
const className = ref(dealtClasses.size > 1 ? '' : ([...dealtClasses][0] ?? players.classNames[0] ?? ''))

const names = computed(() => teams.value.map(nameOf))
const pupils = computed(() =>
  named.value.filter((player) => !className.value || player.className === className.value),
)
const unplaced = computed(() =>
  pupils.value.filter(({ id }) => !teams.value.some(({ members }) => members.includes(id))),
)

function rename(index: number, { target }: Event): void {
  const name = target instanceof HTMLInputElement ? target.value : ''
  teams.value = teams.value.map((team, place) => (place === index ? { ...team, name } : team))
}

function deal(): void {
  const ids = pupils.value.map(({ id }) => id)
  teams.value = dealtInto(teams.value, ids, Math.random, absent.value)
}
</script>

<template>
  <div class="teams">
    <div
      v-for="(team, index) in teams"
      :key="index"
      class="team"
      :style="{ borderColor: lookOf(index).colour }"
    >
      <div class="name">
        <TeamMark :team="index" />
        <b v-if="isMatchOn" class="one-line" dir="auto">{{ team.name }}</b>
        <input
          v-else
          :value="team.name"
          :aria-label="t.modes.team({ team: index + 1 })"
          :placeholder="t.modes.team({ team: index + 1 })"
          maxlength="24"
          :dir="team.name ? 'auto' : undefined"
          :autofocus="index === 0"
          @input="rename(index, $event)"
        />
        <IconButton
          v-if="teams.length > FEWEST_TEAMS && !isMatchOn"
          :icon="X"
          :label="t.modes.removeTeam({ team: nameOf(team, index) })"
          @click="teams = withoutTeam(teams, index)"
        />
      </div>
      <MemberList
        v-model:teams="teams"
        v-model:absent="absent"
        :members="membersOf(team)"
        :names
        :label="t.classroom.membersOf({ team: nameOf(team, index) })"
      />
    </div>
  </div>
  <div v-if="unplaced.length > 0 && (hasMembers || isMatchOn)">
    <p class="soft">{{ t.classroom.unplaced }}</p>
    <MemberList
      v-model:teams="teams"
      v-model:absent="absent"
      :members="unplaced"
      :names
      :label="t.classroom.unplaced"
    />
  </div>
  <p v-if="hasMembers" class="soft">{{ t.classroom.clickName }}</p>
  <div class="row">
    <button
      v-if="teams.length < MOST_TEAMS && !isMatchOn"
      type="button"
      data-repeats
      @click="teams = [...teams, NEW_TEAM]"
    >
      <Plus aria-hidden="true" />{{ t.modes.addTeam }}
    </button>
    <template v-if="named.length > 1">
      <button type="button" data-repeats @click="deal">
        <Shuffle aria-hidden="true" />{{ t.classroom.deal }}
      </button>
      <select v-if="players.classNames.length > 0" v-model="className" :aria-label="t.classroom.dealClass">
        <option v-for="name in players.classNames" :key="name" :value="name">{{ name }}</option>
        <option value="">{{ t.classroom.everyone }}</option>
      </select>
      <button
        v-if="hasMembers"
        type="button"
        class="quiet"
        @click="teams = dealtInto(teams, [], Math.random)"
      >
        {{ t.classroom.clearMembers }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.teams {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  gap: 0.6rem;
}

.team {
  padding-block: 0.3rem;
  padding-inline: 0.5rem 0.3rem;
  border: 0.13rem solid;
  border-radius: 0.8em;
}

.name {
  display: flex;
  gap: 0.35em;
  align-items: center;
}

.name .mark {
  font-size: 1.4em;
}

input {
  width: 100%;
}

select {
  max-width: 12em;
}
</style>
