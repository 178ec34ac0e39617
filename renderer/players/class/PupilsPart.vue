<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Player } from '../../../shared/players/roster'
import IconButton from '../../ui/IconButton.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import NewPlayers from '../adding/NewPlayers.vue'
import { usePlayerChanges } from '../changes'
import PlayerList from '../PlayerList.vue'
import { keepTasksWith } from './class-tasks'

const players = usePlayers()
const changes = usePlayerChanges()
const dialogs = useDialogs()
const t = useMessages()
const tickedIds = ref<string[]>([])
const ticked = computed(() => players.active.filter(({ id }) => tickedIds.value.includes(id)))
const membersOf = (name: string): Player[] => players.active.filter(({ className }) => className === name)
const menuOf = (name: string): string => `class-menu-${players.classNames.indexOf(name)}`

const askName = (purpose: 'rename' | 'moveUp' | 'move', pupils: Player[]): void =>
  dialogs.open({ name: 'className', props: { purpose, pupils } })
const askSetting = (pupils: Player[]): void => dialogs.open({ name: 'classSetting', props: { pupils } })

async function putAway(name: string): Promise<void> {
  const members = membersOf(name)
  await keepTasksWith(name, members)
  await changes.remove(members, t.value.classes.wasPutAway({ name }))
}

function actionsFor(name: string): [string, () => unknown][] {
  const words = t.value.classes
  const members = membersOf(name)
  return [
    [words.rename, () => askName('rename', members)],
    [words.moveUp, () => askName('moveUp', members)],
    [words.applySetting, () => askSetting(members)],
    [words.tickAll, () => (tickedIds.value = members.map(({ id }) => id))],
    [words.putAway, () => putAway(name)],
  ]
}

watch(
  () => players.roster,
  () => (tickedIds.value = []),
)
</script>

<template>
  <ModalDialog :title="t.classes.title">
    <PlayerList v-model:ticked="tickedIds" can-edit :about="t.classes.about">
      <template #class="{ className }">
        <span class="soft count">{{ t.classes.pupils({ count: membersOf(className).length }) }}</span>
        <IconButton
          :icon="Ellipsis"
          :label="t.classes.options({ name: className })"
          :popovertarget="menuOf(className)"
        />
        <div :id="menuOf(className)" popover>
          <button
            v-for="[label, act] in actionsFor(className)"
            :key="label"
            type="button"
            class="quiet"
            :popovertarget="menuOf(className)"
            popovertargetaction="hide"
            @click="act()"
          >
            {{ label }}
          </button>
        </div>
      </template>
      <template #default><NewPlayers /></template>
    </PlayerList>
    <template v-if="ticked.length > 0" #buttons>
      <p class="soft" role="status">{{ t.classes.ticked({ count: ticked.length }) }}</p>
      <button type="button" @click="askName('move', ticked)">{{ t.classes.move }}</button>
      <button type="button" @click="askSetting(ticked)">{{ t.classes.applySetting }}</button>
      <button type="button" class="last" @click="changes.remove(ticked)">{{ t.players.remove }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.count {
  flex: none;
  font-size: 0.9em;
}

[popover] {
  position-area: block-end span-inline-end;
}

.last {
  margin-inline-end: auto;
}
</style>
