<!-- A task has come in a file. It asks who is playing, and starts. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { isSameName } from '../../shared/archive/hand-ins'
import type { TaskOffer } from '../../shared/archive/summary'
import { cleanText } from '../../shared/import/entry'
import { isFull, newPlayer, problemOf, withPlayer } from '../../shared/players/changes'
import type { Player } from '../../shared/players/roster'
import { bridge } from '../bridge'
import { useArchives } from '../game/archives'
import { useWork } from '../game/work'
import PlayerTiles from '../players/PlayerTiles.vue'
import { explain } from '../players/problems'
import { useSwitching } from '../players/switching'
import { dueText } from '../ui/due'
import ModalDialog from '../ui/ModalDialog.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { useNotices } from '../ui/shell/notices'
import { usePlayers } from '../ui/shell/players'
import { useMessages, useSettings } from '../ui/shell/settings'

const props = defineProps<{ offer: TaskOffer; others: string[] }>()
const players = usePlayers()
const work = useWork()
const dialogs = useDialogs()
const settings = useSettings()
const t = useMessages()
const typed = ref('')
const problem = ref('')
let isStarting = false

/** The pupils that the file names, or else the players of this computer. */
const offered = computed(() => {
  const named = props.offer.pupils.map(({ player }) => player)
  const order = new Intl.Collator(settings.language, { numeric: true }).compare
  return named.length > 0
    ? named.sort((a, b) => order(a.name, b.name))
    : players.active.filter(({ name }) => name)
})

function leave(): void {
  dialogs.close()
  void useArchives().open(props.others)
}

/** A pupil may add themselves even under the lock, or the work could not start. */
async function start(player: Player): Promise<void> {
  const { offer, others } = props
  const isHere = players.active.some(({ id }) => id === player.id)
  if (!isHere && isFull(players.roster)) return void (problem.value = explain('too-many', [], t.value))
  if (isStarting) return
  isStarting = true
  if (!isHere) players.save(withPlayer(players.roster, player))
  const terms = offer.pupils.find((pupil) => pupil.player.id === player.id)?.terms ?? offer.terms
  const isStored = await bridge.takeTask(offer.task.id, player.id, terms)
  await useSwitching().switchTo(player.id)
  await work.start(offer.task.id)
  dialogs.closeAll()
  if (!isStored) useNotices().warn(t.value.app.storage['cannot-write'])
  await Promise.all([work.refresh(), useArchives().open(others)])
}

function startAsTyped(): void {
  const pupil = { name: cleanText(typed.value), className: '' }
  const known = [...offered.value, ...players.active].find(({ name }) => name && isSameName(name, pupil.name))
  const found = known ? undefined : problemOf(pupil, players.roster.players)
  problem.value = found ? explain(found, [pupil.name], t.value) : ''
  if (!found) void start(known ?? newPlayer(players.roster, pupil, Math.random))
}

void work.refresh()
</script>

<template>
  <ModalDialog
    :title="t.work.who"
    class="task-file"
    :size="offered.length > 10 ? 'large' : undefined"
    @submit="startAsTyped"
    @leave="leave"
  >
    <template #tools>
      <p class="task">
        <b
          ><bdi>{{ offer.task.title }}</bdi></b
        >
        <span class="soft">{{ dueText(offer.task.due) }}</span>
        <span v-if="offer.isCorrected" class="corrected">{{ t.work.corrected }}</span>
      </p>
    </template>
    <PlayerTiles :shown="offered" @choose="start" />
    <template #buttons>
      <label class="field name">
        <span>{{ offered.length > 0 ? t.work.otherName : t.work.yourName }}</span>
        <input
          v-model="typed"
          dir="auto"
          spellcheck="false"
          :aria-invalid="Boolean(problem)"
          :autofocus="!offered.includes(players.current)"
          @input="problem = ''"
        />
      </label>
      <button class="primary start">{{ t.work.start }}</button>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </template>
  </ModalDialog>
</template>

<style scoped>
.task {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0 0.8em;
  align-items: baseline;
  padding: 0.5rem 0.8rem;
  border-radius: 0.8rem;
  background: var(--accent-wash);
  overflow-wrap: anywhere;
}

.task b {
  font-size: 1.15em;
}

.corrected,
.problem {
  flex-basis: 100%;
}

.name {
  flex: 1;
}

.start {
  align-self: end;
}
</style>
