<script setup lang="ts">
import { Maximize, SkipForward, Trophy, Undo2 } from '@lucide/vue'
import { bridge } from '../bridge'
import IconButton from '../controls/IconButton.vue'
import ToolButton from '../controls/ToolButton.vue'
import { useGame } from '../game/store'
import { useMessages } from '../settings/store'
import { useClassroom } from './classroom'

const [game, classroom, t] = [useGame(), useClassroom(), useMessages()]
</script>

<template>
  <ToolButton
    :icon="Undo2"
    data-repeats
    :label="t.modes.undo"
    :disabled="!classroom.canUndo"
    @click="classroom.undo()"
  />
  <ToolButton
    :icon="SkipForward"
    :label="t.modes.skip"
    :disabled="!game.isPlaying"
    @click="classroom.skip()"
  />
  <ToolButton :icon="Trophy" :label="t.modes.endMatch" @click="classroom.end()" />
  <IconButton :icon="Maximize" :label="t.modes.fullScreen" @click="bridge.setFullScreen('toggle')" />
</template>
