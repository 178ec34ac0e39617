<!-- Everyone by class, to be chosen and perhaps edited, with whatever adds more beside them. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Player } from '../../shared/players/roster'
import { useWork } from '../game/work'
import { useDialogs } from '../ui/shell/dialogs'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import PlayerTiles from './PlayerTiles.vue'
import RemovedPlayers from './RemovedPlayers.vue'
import { useSwitching } from './switching'

/** `about` is said while there is nobody yet. */
defineProps<{ canEdit: boolean; about: string }>()
const ticked = defineModel<string[]>('ticked')
const players = usePlayers()
const switching = useSwitching()
const work = useWork()
const dialogs = useDialogs()
const t = useMessages()
const query = ref('')

const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
const isFound = (player: Player): boolean =>
  !players.areMany ||
  plain(`${players.nameOf(player)} ${player.className}`).includes(plain(query.value.trim()))
const active = computed(() => players.active.filter(isFound))
const removed = computed(() => players.removed.filter(isFound))

async function choose({ id }: Player): Promise<void> {
  const dialog = dialogs.top
  await switching.switchTo(id)
  if (dialogs.top !== dialog) return
  dialogs.closeAll()
  await work.greet()
}

function chooseOnlyFound(): void {
  if (active.value.length === 1 && active.value[0]) void choose(active.value[0])
}
</script>

<template>
  <div class="columns" :class="{ two: $slots['default'] }">
    <div class="everyone stack">
      <input
        v-if="players.areMany"
        v-model="query"
        type="search"
        dir="auto"
        :aria-label="t.players.search"
        :placeholder="t.players.search"
        @keydown.enter.prevent="chooseOnlyFound"
      />
      <div class="list stack">
        <PlayerTiles
          v-model:ticked="ticked"
          :shown="active"
          :can-edit
          @choose="choose"
          @edit="dialogs.open({ name: 'player', props: { player: $event } })"
        >
          <template #class="{ className }"><slot name="class" :class-name /></template>
        </PlayerTiles>
        <p v-if="active.length === 0" class="soft">{{ t.players.noneFound }}</p>
        <p v-else-if="players.roster.players.length === 1" class="soft">{{ about }}</p>
        <RemovedPlayers v-if="canEdit && removed.length > 0" :shown="removed" />
      </div>
    </div>
    <div v-if="$slots['default']" class="new"><slot /></div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  flex: 1 1 auto;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.8rem;
  min-height: 0;
}

.two {
  flex-basis: 20rem;
  grid-template-columns: minmax(0, 1fr) min(18rem, 48%);
}

.everyone {
  gap: 0.3rem;
}

.list,
.new > :deep(*) {
  padding: 0.3rem;
  overflow-y: auto;
}

.new {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.list {
  margin-inline-start: -0.3rem;
}

input {
  flex: none;
}
</style>
