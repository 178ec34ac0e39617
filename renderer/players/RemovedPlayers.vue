<!-- Those who have been removed or put away, to be restored or erased one by one or as a class. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Player } from '../../shared/players/roster'
import { useTeaching } from '../game/teaching'
import ConfirmBar from '../ui/ConfirmBar.vue'
import PlayerBadge from '../ui/PlayerBadge.vue'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import { usePlayerChanges } from './changes'

/** A whole class, or one player. */
interface Row {
  key: string
  name: string
  members: Player[]
  player?: Player
}

const props = defineProps<{ shown: Player[] }>()
const players = usePlayers()
const changes = usePlayerChanges()
const teaching = useTeaching()
const t = useMessages()
const askedKey = ref<string>()
const erasing = shallowRef<Row>()

const rows = computed(() =>
  [...Map.groupBy(props.shown, ({ className }) => className)].flatMap(([name, found]): Row[] => {
    const members = players.removed.filter(({ className }) => className === name)
    const own = found.map((player) => ({
      key: player.id,
      name: players.nameOf(player),
      members: [player],
      player,
    }))
    return name && members.length > 1
      ? [{ key: `class-${encodeURIComponent(name)}`, name, members }, ...own]
      : own
  }),
)

const question = ({ name, members, player }: Row): string =>
  player ? t.value.players.askToErase({ name }) : t.value.classes.askToErase({ name, count: members.length })

async function erase(row: Row): Promise<void> {
  askedKey.value = undefined
  erasing.value = row
  await changes.erase(row.members, row.name).finally(() => (erasing.value = undefined))
}
</script>

<template>
  <details>
    <summary>
      {{ (teaching.isTeaching ? t.classes.away : t.players.removed)({ count: shown.length }) }}
    </summary>
    <p v-if="erasing" class="soft" role="status">{{ t.classes.erasing }}</p>
    <ul :inert="Boolean(erasing)">
      <li v-for="row in rows" :key="row.key" class="row" :class="{ whole: !row.player }">
        <ConfirmBar
          v-if="askedKey === row.key"
          :question="question(row)"
          :yes="t.players.eraseForGood"
          :no="t.app.cancel"
          @yes="erase(row)"
          @no="askedKey = undefined"
        />
        <template v-else>
          <PlayerBadge v-if="row.player" :player="row.player" />
          <bdi :id="`removed-${row.key}`">{{ row.name }}</bdi>
          <button
            type="button"
            :aria-describedby="`removed-${row.key}`"
            @click="changes.restore(row.members)"
          >
            {{ row.player ? t.players.restore : t.classes.restoreAll }}
          </button>
          <button
            type="button"
            class="quiet"
            :aria-describedby="`removed-${row.key}`"
            @click="askedKey = row.key"
          >
            {{ row.player ? t.players.erase : t.classes.eraseAll }}
          </button>
        </template>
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

li:has([role='alert']) {
  justify-content: end;
  padding: 0.5rem 0.7rem;
  border-radius: 0.8rem;
  background: var(--danger-wash);
}

li > :deep([role='alert']) {
  flex-basis: 100%;
}

.whole bdi {
  font-weight: 700;
}

bdi {
  flex: 1 1 3em;
  overflow-wrap: anywhere;
}
</style>
