<script setup lang="ts">
import type { Computer } from '../../../shared/modes/computer/computer'
import { useMessages } from '../../ui/shell/settings'

defineProps<{ points: Computer['points'] }>()
const t = useMessages()
</script>

<template>
  <ul class="points" :aria-label="t.modes.scoreboard">
    <li>
      <span class="soft">{{ t.computer.you }}</span> <b>{{ points.player }}</b>
    </li>
    <li>
      <span class="soft">{{ t.computer.me }}</span> <b>{{ points.computer }}</b>
    </li>
  </ul>
</template>

<style scoped>
.points {
  display: flex;
  gap: 1em;
  padding-inline: 0.5em;
}
</style>
