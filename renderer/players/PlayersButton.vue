<script setup lang="ts">
import { Users } from '@lucide/vue'
import { computed, useId } from 'vue'
import PlayerBadge from '../ui/PlayerBadge.vue'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'

const players = usePlayers()
const t = useMessages()
const nameId = useId()
const isInUse = computed(() => players.active.some(({ name }) => name))
</script>

<template>
  <button
    type="button"
    class="quiet"
    :aria-label="t.players.title"
    :title="t.players.title"
    :aria-describedby="isInUse ? nameId : undefined"
  >
    <template v-if="isInUse">
      <PlayerBadge :player="players.current" />
      <bdi :id="nameId" class="one-line">{{ players.nameOf(players.current) }}</bdi>
    </template>
    <Users v-else aria-hidden="true" />
  </button>
</template>

<style scoped>
button {
  padding-block: 0;
}

bdi {
  max-width: min(9em, 14cqw);
  color: var(--ink);
}
</style>
