<script setup lang="ts">
import { Maximize, SkipForward, Trophy, Users } from '@lucide/vue'
import type { Classroom } from '../../../shared/modes/classroom/classroom'
import { bridge } from '../../bridge'
import UndoButton from '../../play/UndoButton.vue'
import IconButton from '../../ui/IconButton.vue'
import ToolButton from '../../ui/ToolButton.vue'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'

defineProps<{ mode: Classroom }>()
const dialogs = useDialogs()
const players = usePlayers()
const session = useSession()
const t = useMessages()
const command = (command: 'skip' | 'end') => session.dispatch({ kind: 'command', mode: 'classroom', command })
</script>

<template>
  <div class="tools">
    <UndoButton />
    <ToolButton
      :icon="SkipForward"
      :label="t.modes.skip"
      :disabled="!session.isPlaying"
      @click="command('skip')"
    />
    <ToolButton :icon="Trophy" :label="t.modes.endMatch" @click="command('end')" />
    <IconButton
      v-if="players.active.length > 1"
      :icon="Users"
      :label="t.classroom.teams"
      @click="dialogs.open({ name: 'teams', props: { mode } })"
    />
    <IconButton :icon="Maximize" :label="t.modes.fullScreen" @click="bridge.setFullScreen('toggle')" />
  </div>
</template>
