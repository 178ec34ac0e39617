<script setup lang="ts">
import { UserCheck, UserX } from '@lucide/vue'
import { nextTick, ref, useId } from 'vue'
import { movedTo, type Team } from '../../../shared/modes/classroom/teams'
import type { Player } from '../../../shared/players/roster'
import PlayerBadge from '../../ui/PlayerBadge.vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import TeamMark from './TeamMark.vue'

/** `names` are those of all the teams. */
defineProps<{ members: Player[]; names: string[]; label: string }>()
const teams = defineModel<Team[]>('teams', { required: true })
const absent = defineModel<string[]>('absent', { required: true })
const players = usePlayers()
const t = useMessages()
const listId = useId()
/** The player whose menu is open. The others have none, as there may be hundreds. */
const shown = ref<string>()
const menuOf = (id: string): string => `${listId}-${id}`

function forget(id: string, { newState }: ToggleEvent): void {
  if (newState === 'closed' && shown.value === id) shown.value = undefined
}

/** The focus follows the player into their new team. */
async function move(id: string, team: number): Promise<void> {
  teams.value = movedTo(teams.value, id, team)
  await nextTick()
  document.querySelector<HTMLElement>(`dialog[open] [popovertarget$="-${id}"]`)?.focus()
}

function toggleAbsent(id: string): void {
  absent.value = absent.value.includes(id)
    ? absent.value.filter((other) => other !== id)
    : [...absent.value, id]
  document.getElementById(menuOf(id))?.hidePopover()
}
</script>

<template>
  <ul v-if="members.length > 0" :aria-label="label">
    <li v-for="player in members" :key="player.id">
      <button
        type="button"
        class="quiet member"
        :class="{ absent: absent.includes(player.id) }"
        :popovertarget="menuOf(player.id)"
        @click="shown = player.id"
      >
        <PlayerBadge :player />
        <bdi>{{
          absent.includes(player.id)
            ? t.classroom.isAbsent({ name: players.nameOf(player) })
            : players.nameOf(player)
        }}</bdi>
      </button>
      <div :id="menuOf(player.id)" popover @toggle="forget(player.id, $event)">
        <template v-if="shown === player.id">
          <template v-for="(name, team) in names" :key="team">
            <button
              v-if="!teams[team]?.members.includes(player.id)"
              type="button"
              class="quiet"
              @click="move(player.id, team)"
            >
              <TeamMark :team />{{ t.classroom.moveTo({ team: name }) }}
            </button>
          </template>
          <button type="button" class="quiet" @click="toggleAbsent(player.id)">
            <component :is="absent.includes(player.id) ? UserCheck : UserX" aria-hidden="true" />
            {{ absent.includes(player.id) ? t.classroom.present : t.classroom.absent }}
          </button>
        </template>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  margin-top: 0.2em;
  overflow-wrap: anywhere;
}

button.member {
  min-height: max(24px, 1.7em);
  padding-block: 0;
  padding-inline: 0.15em 0.35em;
  color: var(--ink);
  text-align: start;
}

button.absent {
  font-style: italic;
  color: var(--soft-ink);
}

.player-badge {
  font-size: 0.8em;
}

.absent .player-badge {
  opacity: 0.35;
}
</style>
