<!-- A scene with the player's companion and costume. It is their own scene, at its start, unless told otherwise. -->
<script setup lang="ts">
import type { Outcome } from '../../shared/game/round'
import type { SceneName } from '../../shared/players/settings'
import { useSettings } from '../ui/shell/settings'
import { SCENES } from '../scenes/scenes'

const {
  name = undefined,
  lives = 7,
  lost = 0,
  outcome = 'playing',
} = defineProps<{ name?: SceneName; lives?: number; lost?: number; outcome?: Outcome }>()
const settings = useSettings()
</script>

<template>
  <component
    :is="SCENES[name ?? settings.chosen.scene]"
    :lives
    :lost
    :outcome
    :companion="settings.chosen.companion"
    :costume="settings.chosen.costume"
  />
</template>
