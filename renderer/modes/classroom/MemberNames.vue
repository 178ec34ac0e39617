<script setup lang="ts">
import { computed } from 'vue'
import type { Classroom } from '../../../shared/modes/classroom/classroom'
import { shortNames } from '../../../shared/modes/classroom/teams'
import { usePlayers } from '../../ui/shell/players'

/** With more players than this, whole names would crowd out the game. */
const MOST_WHOLE_NAMES = 8

const props = defineProps<{ mode: Classroom; team: number; isShort: boolean }>()
const players = usePlayers()

/** Those of the team who are present. */
const names = computed(() => {
  const { members = [], absent = [] } = props.mode.lineUp ?? {}
  const present = players.active.filter(
    ({ id }) => !absent.includes(id) && members.some((team) => team.includes(id)),
  )
  const whole = present.map(players.nameOf)
  const shown = props.isShort && present.length > MOST_WHOLE_NAMES ? shortNames(whole) : whole
  return shown.filter((_, at) => members[props.team]?.includes(present[at]?.id ?? ''))
})
</script>

<template>
  <p v-if="names.length > 0">
    <template v-for="(name, at) in names" :key="at"
      >{{ at > 0 ? ', ' : '' }}<bdi>{{ name }}</bdi></template
    >
  </p>
</template>

<style scoped>
p {
  max-height: 22vh;
  overflow: hidden;
}

bdi {
  white-space: nowrap;
}
</style>
