<script setup lang="ts">
import { Maximize, SkipForward, Trophy, Undo2 } from '@lucide/vue'
import { canUndo } from '../../../shared/game/session/session'
import { bridge } from '../../bridge'
import IconButton from '../../ui/IconButton.vue'
import ToolButton from '../../ui/ToolButton.vue'
import { useSession } from '../../game/store'
import { useMessages } from '../../ui/shell/settings'

const session = useSession()
const t = useMessages()
const command = (command: 'skip' | 'end') => session.dispatch({ kind: 'command', mode: 'classroom', command })
</script>

<template>
  <div class="tools">
    <ToolButton
      :icon="Undo2"
      data-repeats
      :label="t.modes.undo"
      :disabled="!canUndo(session.value)"
      @click="session.dispatch({ kind: 'undo' })"
    />
    <ToolButton
      :icon="SkipForward"
      :label="t.modes.skip"
      :disabled="!session.isPlaying"
      @click="command('skip')"
    />
    <ToolButton :icon="Trophy" :label="t.modes.endMatch" @click="command('end')" />
    <IconButton :icon="Maximize" :label="t.modes.fullScreen" @click="bridge.setFullScreen('toggle')" />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  min-width: 0;
}
</style>
