<script setup lang="ts">
import { Maximize, SkipForward, Trophy } from '@lucide/vue'
import { bridge } from '../../bridge'
import UndoButton from '../../play/UndoButton.vue'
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
    <UndoButton />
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
