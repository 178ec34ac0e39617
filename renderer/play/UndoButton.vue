<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { canUndo } from '../../shared/game/session/session'
import { useSession } from '../game/store'
import { useMessages } from '../ui/shell/settings'
import ToolButton from '../ui/ToolButton.vue'

const session = useSession()
const t = useMessages()
</script>

<template>
  <ToolButton
    :icon="Undo2"
    data-repeats
    :label="t.modes.undo"
    :disabled="!canUndo(session.value)"
    @click="session.dispatch({ kind: 'undo' })"
  />
</template>
