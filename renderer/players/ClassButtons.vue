<!-- The bar's way to a pupil's work, or else to the Class screen. Either takes the place of the slot, except under the lock. -->
<script setup lang="ts">
import { Backpack, GraduationCap, Lock, LockOpen } from '@lucide/vue'
import { computed } from 'vue'
import { useTeaching } from '../game/teaching'
import { useWork } from '../game/work'
import IconButton from '../ui/IconButton.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { useLock } from '../ui/shell/lock'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'

const work = useWork()
const teaching = useTeaching()
const players = usePlayers()
const lock = useLock()
const dialogs = useDialogs()
const t = useMessages()
const hasWork = computed(() => work.all.length > 0 && work.isOwn)
</script>

<template>
  <button
    v-if="hasWork"
    type="button"
    class="quiet work-button"
    :aria-label="work.waiting.length > 0 ? t.work.button({ count: work.waiting.length }) : t.modes.names.work"
    :title="t.modes.names.work"
    @click="dialogs.show('work')"
  >
    <Backpack aria-hidden="true" /><b v-if="work.waiting.length > 0">{{ work.waiting.length }}</b>
  </button>
  <IconButton
    v-if="lock.listIds"
    :icon="lock.isLocked ? Lock : LockOpen"
    :label="lock.isLocked ? t.lock.locked : t.lock.title"
    @click="dialogs.open({ name: 'class', props: { part: 'lock' } })"
  />
  <IconButton
    v-else-if="teaching.isTeaching && !hasWork"
    :icon="GraduationCap"
    :label="t.classes.title"
    @click="dialogs.show({ name: 'class', props: { part: players.active.length > 1 ? 'work' : 'pupils' } })"
  />
  <slot v-if="lock.listIds || !(hasWork || teaching.isTeaching)" />
</template>

<style scoped>
.work-button {
  flex: none;
  gap: 0.15em;
}

b {
  min-width: 1.3em;
  border-radius: 1em;
  font-size: 0.85em;
  color: var(--on-accent);
  background: var(--accent);
}
</style>
