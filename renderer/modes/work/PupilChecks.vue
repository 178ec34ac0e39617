<script setup lang="ts">
import type { Player } from '../../../shared/players/roster'
import { usePlayers } from '../../ui/shell/players'

defineProps<{ label: string; pupils: Player[] }>()
const ticked = defineModel<string[]>({ required: true })
const players = usePlayers()
</script>

<template>
  <div class="field" role="group" :aria-label="label">
    <span>{{ label }}</span>
    <div class="pupils">
      <label v-for="pupil in pupils" :key="pupil.id" class="check">
        <input v-model="ticked" type="checkbox" :value="pupil.id" />
        <bdi class="one-line">{{ players.nameOf(pupil) }}</bdi>
      </label>
    </div>
  </div>
</template>

<style scoped>
.pupils {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  gap: 0 0.6rem;
  max-height: 9rem;
  padding: 0.2rem 0.6rem;
  overflow-y: auto;
  border: 0.09rem solid var(--line);
  border-radius: 0.6em;
  background: var(--card);
}
</style>
