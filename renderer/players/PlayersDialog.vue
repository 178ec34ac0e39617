<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Player } from '../../shared/players/roster'
import ConfirmBar from '../ui/ConfirmBar.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import { usePlayerChanges } from './changes'
import NewPlayers from './adding/NewPlayers.vue'
import PlayerTiles from './PlayerTiles.vue'
import RemovedPlayers from './RemovedPlayers.vue'
import { useSwitching } from './switching'

/** Fewer players than this are found by eye. */
const FEWEST_TO_SEARCH = 20

const players = usePlayers()
const changes = usePlayerChanges()
const switching = useSwitching()
const dialogs = useDialogs()
const t = useMessages()
const query = ref('')
const toErase = shallowRef<Player>()

const canSearch = computed(() => players.roster.players.length >= FEWEST_TO_SEARCH)
const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
const isFound = (player: Player): boolean =>
  !canSearch.value ||
  plain(`${players.nameOf(player)} ${player.className}`).includes(plain(query.value.trim()))
const active = computed(() => players.active.filter(isFound))
const removed = computed(() => players.removed.filter(isFound))

async function choose({ id }: Player): Promise<void> {
  await switching.switchTo(id)
  if (dialogs.top?.name === 'players') dialogs.close()
}

function chooseOnlyFound(): void {
  if (active.value.length === 1 && active.value[0]) void choose(active.value[0])
}

function restore({ id }: Player): void {
  toErase.value = undefined
  changes.restore(id)
}

function erase(player: Player): void {
  toErase.value = undefined
  void changes.erase(player)
}
</script>

<template>
  <ModalDialog :title="t.players.title" :size="canSearch ? 'large' : 'medium'">
    <div class="columns">
      <div class="everyone stack">
        <input
          v-if="canSearch"
          v-model="query"
          type="search"
          dir="auto"
          :aria-label="t.players.search"
          :placeholder="t.players.search"
          @keydown.enter.prevent="chooseOnlyFound"
        />
        <div class="list stack">
          <PlayerTiles
            :shown="active"
            @choose="choose"
            @edit="dialogs.open({ name: 'player', props: { player: $event } })"
          />
          <p v-if="active.length === 0" class="soft">{{ t.players.noneFound }}</p>
          <p v-else-if="players.roster.players.length === 1" class="soft">{{ t.players.about }}</p>
          <RemovedPlayers
            v-if="removed.length > 0"
            :shown="removed"
            @restore="restore"
            @erase="toErase = $event"
          />
        </div>
      </div>
      <NewPlayers class="new" />
    </div>
    <template #buttons>
      <ConfirmBar
        v-if="toErase"
        :key="toErase.id"
        :question="t.players.askToErase({ name: players.nameOf(toErase) })"
        :yes="t.players.eraseForGood"
        :no="t.app.cancel"
        @yes="erase(toErase)"
        @no="toErase = undefined"
      />
      <button v-else type="button" @click="dialogs.open({ name: 'report' })">{{ t.report.title }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  flex: 1 1 20rem;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(18rem, 48%);
  gap: 0.8rem;
  min-height: 0;
}

.everyone {
  gap: 0.3rem;
}

.list,
.new {
  padding: 0.3rem;
  overflow-y: auto;
}

.list {
  margin-inline-start: -0.3rem;
}

input {
  flex: none;
}
</style>
