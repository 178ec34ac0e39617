<script setup lang="ts">
import type { Mood } from '../../scenes/scene'
import RobotFace from './RobotFace.vue'

defineProps<{ mood: Mood }>()
</script>

<template>
  <div class="robot-says">
    <RobotFace class="face" :mood />
    <div class="bubble"><slot /></div>
  </div>
</template>

<style scoped>
.robot-says {
  display: flex;
  gap: 1em;
  align-items: center;
}

.face {
  flex: none;
  width: 4.6em;
}

.bubble {
  position: relative;
  display: grid;
  flex: 1;
  align-content: center;
  min-width: 0;
  min-height: var(--bubble, 0);
  padding: 0.5em 1.1em;
  border: 0.09rem solid var(--line);
  border-radius: 1.2em;
  background: var(--card);
  overflow-wrap: anywhere;
}

.bubble::before {
  position: absolute;
  top: 50%;
  left: 0;
  width: 0.9em;
  height: 0.9em;
  border: inherit;
  border-width: 0 0 0.09rem 0.09rem;
  background: inherit;
  content: '';
  translate: -55% -50%;
  rotate: 45deg;
}

.bubble:dir(rtl)::before {
  left: 100%;
  translate: -45% -50%;
  rotate: 225deg;
}

.bubble :slotted(h2) {
  font-size: 1.5em;
  line-height: 1.25;
}
</style>
