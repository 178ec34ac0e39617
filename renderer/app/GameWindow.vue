<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue'
import { bridge } from '../bridge'
import { moveInOpenMenu } from '../controls/menu-keys'
import { usePasteToEdit } from '../editor/paste-to-edit'
import PlayScreen from '../game/PlayScreen.vue'
import { useGame } from '../game/store'
import { useDecks } from '../library/decks'
import DropTarget from '../library/DropTarget.vue'
import { useOpening } from '../library/opening'
import { useMessages, useSettings } from '../settings/store'
import { run } from './commands'
import { useDialogs } from './dialogs'
import { DIALOGS, MatchResult, SecretForm } from './lazy-views'
import NoticeStack from './NoticeStack.vue'
import TopBar from './TopBar.vue'
import { onWindow } from './window-events'

const [game, decks, opening] = [useGame(), useDecks(), useOpening()]
const [settings, dialogs, t] = [useSettings(), useDialogs(), useMessages()]

const title = computed(() => {
  const { kind } = game.mode
  if (kind === 'duel' || kind === 'daily') return t.value.modes.names[kind]
  const first = decks.first?.title ?? game.play?.list?.title ?? t.value.library.title
  return decks.lists.length > 1 ? t.value.play.mixed(first, decks.lists.length - 1) : first
})

watchEffect(() => {
  document.title = `${title.value} – Hangman`
  document.documentElement.lang = settings.language
  document.documentElement.style.setProperty('--zoom', String(settings.chosen.zoom))
})
watch(
  () => game.isPlaying,
  (isPlaying) => isPlaying || opening.followChanges(),
)
usePasteToEdit()
onWindow('focus', opening.followChanges)
onWindow('keydown', moveInOpenMenu)
onWindow('keydown', (event) => {
  if (dialogs.top || document.querySelector(':popover-open')) return
  if (event.key === 'Escape') void bridge.setFullScreen(false)
  if (event.key !== '?' || event.target instanceof HTMLInputElement) return
  event.preventDefault()
  run('help')
})

/** A click on a button leaves the keyboard where it was, so typing goes on working. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof Element && event.target.closest('form'))) event.preventDefault()
}
</script>

<template>
  <div class="window" @mousedown="keepFocus">
    <TopBar :title />
    <main>
      <h1 class="spoken">Hangman</h1>
      <NoticeStack v-if="!dialogs.top" class="notices" floating />
      <MatchResult v-if="game.isMatchOver" />
      <PlayScreen v-else-if="game.play && game.view" :play="game.play" :view="game.view" />
      <SecretForm v-else-if="game.mode.kind === 'duel'" :duel="game.mode" />
    </main>
  </div>
  <component
    :is="DIALOGS[dialog.name]"
    v-for="dialog in dialogs.stack"
    :key="dialog.id"
    :is-top="dialog === dialogs.top"
    v-bind="dialog.props"
  />
  <DropTarget />
</template>

<style scoped>
/* Only a strong zoom in a small window reaches the least height, and then the page scrolls. */
.window {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100vh;
  min-height: 25rem;
  overflow: clip;
  container: window / inline-size;
}

main {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

main > :not(.notices, h1) {
  grid-row: 2;
}

.notices {
  padding-inline: 1rem;
}
</style>
