<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Classroom } from '../../../shared/modes/classroom/classroom'
import { dateOf } from '../../../shared/results/dates'
import { useSession } from '../../game/store'
import { useTeaching } from '../../game/teaching'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import TeamFields from './TeamFields.vue'

const props = defineProps<{ mode: Classroom }>()
const session = useSession()
const teaching = useTeaching()
const dialogs = useDialogs()
const t = useMessages()
const { lineUp } = props.mode
const teams = shallowRef(
  props.mode.teams.map((name, team) => ({ name, members: lineUp?.members[team] ?? [] })),
)
const absent = shallowRef(lineUp?.absent ?? [])

/** A change holds at once, and for the next match too. */
watch([teams, absent], () => {
  const members = teams.value.map((team) => team.members)
  void session.dispatch({
    kind: 'command',
    mode: 'classroom',
    command: { lineUp: { members, absent: absent.value } },
  })
  const { plan } = teaching
  if (plan?.teams.length !== members.length) return
  teaching.keepPlan({
    ...plan,
    teams: plan.teams.map(({ name }, team) => ({ name, members: members[team] ?? [] })),
    absent: { day: dateOf(new Date()), ids: absent.value },
  })
})
</script>

<template>
  <ModalDialog :title="t.classroom.teams" size="medium" @submit="dialogs.close()">
    <TeamFields v-model="teams" v-model:absent="absent" is-match-on />
    <template #buttons>
      <button class="primary" autofocus>{{ t.players.backToMatch }}</button>
    </template>
  </ModalDialog>
</template>
