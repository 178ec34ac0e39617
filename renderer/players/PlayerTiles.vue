<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed } from 'vue'
import type { Player } from '../../shared/players/roster'
import IconButton from '../ui/IconButton.vue'
import PlayerBadge from '../ui/PlayerBadge.vue'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import PlayerStars from './album/PlayerStars.vue'

const props = defineProps<{ shown: Player[]; canEdit?: boolean }>()
/** The ids of those who are ticked, where they can be. */
const ticked = defineModel<string[]>('ticked')
const emit = defineEmits<{ choose: [player: Player]; edit: [player: Player] }>()
const players = usePlayers()
const t = useMessages()
const classes = computed(() =>
  [...new Set(props.shown.map(({ className }) => className))].map((name) => ({
    name,
    members: props.shown.filter(({ className }) => className === name),
  })),
)
</script>

<template>
  <div v-for="{ name, members } in classes" :key="name">
    <div v-if="name || (ticked && classes.length > 1)" class="class-heading">
      <h3 class="one-line">
        <bdi>{{ name || t.classes.noClass }}</bdi>
      </h3>
      <slot v-if="name" name="class" :class-name="name" />
    </div>
    <ul>
      <li v-for="player in members" :key="player.id" class="player">
        <input
          v-if="ticked"
          v-model="ticked"
          type="checkbox"
          :value="player.id"
          :aria-label="t.classes.tick({ name: players.nameOf(player) })"
        />
        <button
          type="button"
          class="choose"
          :aria-current="player.id === players.current.id"
          :autofocus="player.id === players.current.id && shown.length > 1"
          @click="emit('choose', player)"
        >
          <PlayerBadge :player />
          <bdi>{{ players.nameOf(player) }}</bdi>
          <PlayerStars :id="player.id" />
        </button>
        <IconButton
          v-if="canEdit"
          :icon="Pencil"
          :label="t.players.edit({ name: players.nameOf(player) })"
          @click="emit('edit', player)"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.class-heading {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  margin-bottom: 0.3rem;
}

input {
  flex: none;
  margin-inline: 0.6rem 0.3rem;
}

h3 {
  font-size: 1em;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
  gap: 0.45rem;
}

li {
  display: flex;
  align-items: center;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.8rem;
  background: var(--card);
}

li:has([aria-current='true']) {
  border-color: var(--accent);
  font-weight: 700;
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 0.09rem var(--accent);
}

.choose {
  flex: 1;
  align-self: stretch;
  justify-content: start;
  padding-block: 0.4rem;
  padding-inline: 0.5rem 0.2rem;
  border: none;
  line-height: 1.15;
  text-align: start;
  overflow-wrap: anywhere;
  background: none;
}

li:has(.choose:hover) {
  border-color: var(--accent);
}

.star-count {
  margin-inline: auto 0.4rem;
}

.player-badge {
  font-size: 1.4em;
}

/* A teacher wants many in sight. */
ul:has(input) {
  gap: 0.25rem;
}

input + .choose {
  padding-block: 0.15rem;
}

input + .choose .player-badge {
  font-size: 0.95em;
}
</style>
