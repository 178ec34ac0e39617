<script setup lang="ts">
import { ChartColumn, ChevronDown, Dices, Library, Settings, Volume2, VolumeOff } from '@lucide/vue'
import IconButton from '../ui/IconButton.vue'
import ToolButton from '../ui/ToolButton.vue'
import PlayersButton from '../players/PlayersButton.vue'
import ClassButtons from '../players/ClassButtons.vue'
import AlbumButton from '../players/album/AlbumButton.vue'
import { useSession } from '../game/store'
import ScenePicker from '../players/settings/ScenePicker.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { useLock } from '../ui/shell/lock'
import { useMessages, useSettings } from '../ui/shell/settings'
import { viewOfMode } from '../modes/views'
import { run } from './commands'

defineProps<{ title: string }>()
const session = useSession()
const settings = useSettings()
const dialogs = useDialogs()
const lock = useLock()
const t = useMessages()
</script>

<template>
  <header>
    <button
      type="button"
      class="quiet list"
      :aria-label="t.library.choose({ title })"
      :title="t.library.title"
      @click="run('library')"
    >
      <Library aria-hidden="true" />
      <bdi class="one-line">{{ title }}</bdi>
      <ChevronDown aria-hidden="true" />
    </button>
    <PlayersButton @click="dialogs.show('players')" />
    <AlbumButton />
    <ToolButton
      :icon="Dices"
      :label="viewOfMode(session.value.mode).label(session.value.mode, t)"
      :title="t.modes.title"
      @click="run('modes')"
    />
    <ClassButtons><ScenePicker /></ClassButtons>
    <IconButton
      :icon="settings.chosen.sound ? Volume2 : VolumeOff"
      :label="t.settings.sound"
      :aria-pressed="settings.chosen.sound"
      @click="settings.change({ sound: !settings.chosen.sound })"
    />
    <IconButton :icon="ChartColumn" :label="t.myWords.title" @click="run('statistics')" />
    <IconButton v-if="!lock.listIds" :icon="Settings" :label="t.settings.title" @click="run('settings')" />
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  padding: 0.4rem 0.7rem 0.2rem;
  font-size: 0.95rem;
}

header > button {
  flex: none;
}

button.list {
  flex: 0 1 auto;
  margin-inline-end: auto;
  font-weight: 700;
  color: var(--ink);
}

/* Only a strong zoom makes the window this narrow. */
@container window (width < 36rem) {
  header {
    flex-wrap: wrap;
    padding: 0.2rem 0.4rem 0;
    font-size: 0.7rem;
  }

  button.list {
    flex: 1 1 6em;
    max-width: max-content;
  }
}
</style>
