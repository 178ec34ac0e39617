<script setup lang="ts">
import type { Player } from '../../shared/players/roster'
import PlayerBadge from '../ui/PlayerBadge.vue'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'

defineProps<{ shown: Player[] }>()
const emit = defineEmits<{ restore: [player: Player]; erase: [player: Player] }>()
const players = usePlayers()
const t = useMessages()
</script>

<template>
  <details>
    <summary>{{ t.players.removed({ count: shown.length }) }}</summary>
    <ul>
      <li v-for="player in shown" :key="player.id" class="row">
        <PlayerBadge :player />
        <bdi :id="`removed-${player.id}`">{{ players.nameOf(player) }}</bdi>
        <button type="button" :aria-describedby="`removed-${player.id}`" @click="emit('restore', player)">
          {{ t.players.restore }}
        </button>
        <button
          type="button"
          class="quiet"
          :aria-describedby="`removed-${player.id}`"
          @click="emit('erase', player)"
        >
          {{ t.players.erase }}
        </button>
      </li>
    </ul>
  </details>
</template>

<style scoped>
summary {
  min-height: 24px;
  color: var(--soft-ink);
  cursor: pointer;
}

li {
  margin-top: 0.4rem;
}

bdi {
  flex: 1 1 6em;
  overflow-wrap: anywhere;
}
</style>
