<!-- On a new day: who is playing, and then what waits for them. It lies over the round and takes none of its keys. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { isNewDay } from '../../../shared/game/session/session'
import { MOST_IN_A_FAMILY } from '../../../shared/players/roster'
import { dateOf } from '../../../shared/results/dates'
import { useSession } from '../../game/store'
import { useWork } from '../../game/work'
import PlayerStars from '../../players/album/PlayerStars.vue'
import { useSwitching } from '../../players/switching'
import PlayerBadge from '../../ui/PlayerBadge.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import TodayFrame from './TodayFrame.vue'
import TodayOffers from './TodayOffers.vue'

defineProps<{ asksWho: boolean }>()
const emit = defineEmits<{ picked: [] }>()
const session = useSession()
const players = usePlayers()
const dialogs = useDialogs()
const t = useMessages()
const faces = computed(() => (players.active.length > MOST_IN_A_FAMILY ? [players.current] : players.active))

async function pick(id: string): Promise<void> {
  await useSwitching().switchTo(id)
  emit('picked')
  // A player who has been here today gets no card, but still finds their work.
  if (!isNewDay(session.value, dateOf(new Date()))) await useWork().greet()
}

// A timer waits for the player's first letter.
watch(
  () => typeof session.value.play?.secondsLeft === 'number' && !session.value.isPaused,
  (isRunning) => isRunning && session.dispatch({ kind: 'pause', isOn: true }),
  { immediate: true },
)
</script>

<template>
  <TodayFrame v-if="asksWho && players.active.length > 1" :title="t.today.who">
    <div class="faces">
      <button
        v-for="player in faces"
        :key="player.id"
        type="button"
        :data-first="player.id === players.current.id || undefined"
        @click="pick(player.id)"
      >
        <PlayerBadge :player /><bdi class="one-line">{{ players.nameOf(player) }}</bdi>
        <PlayerStars :id="player.id" />
      </button>
    </div>
    <button v-if="faces.length < players.active.length" type="button" @click="dialogs.show('players')">
      {{ t.today.someoneElse }}
    </button>
  </TodayFrame>
  <TodayOffers v-else :key="players.current.id" />
</template>

<style scoped>
.faces {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  justify-content: center;
}

.faces button {
  display: grid;
  flex: 0 1 6.2rem;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.2rem;
  align-content: start;
  justify-items: center;
  padding: 0.6rem 0.3rem 0.4rem;
  border-color: var(--faint-line);
  font-weight: 700;
}

bdi {
  max-width: 100%;
}

.player-badge {
  font-size: 2rem;
}
</style>
