<!-- Who is playing. A family adds and edits its players here too, and a teacher does that on the Class screen. -->
<script setup lang="ts">
import { GraduationCap } from '@lucide/vue'
import { useTeaching } from '../game/teaching'
import ModalDialog from '../ui/ModalDialog.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import ToolButton from '../ui/ToolButton.vue'
import NewPlayers from './adding/NewPlayers.vue'
import PlayerList from './PlayerList.vue'

const players = usePlayers()
const teaching = useTeaching()
const dialogs = useDialogs()
const t = useMessages()
/** Adding a class list is choosing to teach, and must not take the form away. */
const canEdit = !teaching.isTeaching || players.roster.players.length === 1

async function openClass(): Promise<void> {
  await teaching.startTeaching()
  dialogs.show({ name: 'class', props: { part: 'pupils' } })
}
</script>

<template>
  <ModalDialog :title="t.players.title" :size="players.areMany ? 'large' : 'medium'">
    <PlayerList :can-edit :about="t.players.about">
      <template v-if="canEdit" #default><NewPlayers /></template>
    </PlayerList>
    <template #buttons>
      <ToolButton
        class="teach"
        :icon="GraduationCap"
        :label="teaching.isTeaching ? t.classes.title : t.players.teach"
        @click="openClass"
      />
      <button
        v-if="canEdit && !teaching.isAlone"
        type="button"
        @click="dialogs.open({ name: 'class', props: { part: 'results' } })"
      >
        {{ t.report.title }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.teach {
  margin-inline-end: auto;
}
</style>
