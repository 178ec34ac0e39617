<script setup lang="ts">
import { computed, defineAsyncComponent as lazy, ref, watch, watchEffect } from 'vue'
import { mixOf } from '../../shared/lists/mixes'
import { isNewDay, isOver } from '../../shared/game/session/session'
import { layoutDirection } from '../../shared/locales/writing'
import NoticeStack from '../ui/NoticeStack.vue'
import { usePasteToEdit } from '../lists/editor/paste-to-edit'
import DropTarget from '../lists/DropTarget.vue'
import { useLockKeeper } from '../players/lock/keeper'
import { useCalendar, useCountdown } from '../game/clock'
import { useListOpener } from '../game/list-opener'
import { useSession } from '../game/store'
import { useTeaching } from '../game/teaching'
import { useDialogs } from '../ui/shell/dialogs'
import { usePlayers } from '../ui/shell/players'
import { useMessages, useSettings } from '../ui/shell/settings'
import { onWindow } from '../ui/shell/window-events'
import { viewOfMode } from '../modes/views'
import { DIALOGS } from './dialogs'
import TopBar from './TopBar.vue'
import { useWindowKeys } from './window-keys'

const TodayCard = lazy(() => import('./today/TodayCard.vue'))

const session = useSession()
const opener = useListOpener()
const teaching = useTeaching()
const settings = useSettings()
const players = usePlayers()
const dialogs = useDialogs()
const t = useMessages()

const game = computed(() => ({ mode: session.value.mode, play: session.value.play }))
const modeView = computed(() => viewOfMode(game.value.mode))

const title = computed(() => {
  const { mode, play } = game.value
  if (modeView.value.title) return modeView.value.title(mode)
  if (modeView.value.namesWindow) return t.value.modes.names[mode.kind]
  const mix = mixOf(teaching.mixes, session.value.listIds)
  if (mix) return mix.name
  const { lists } = session
  const first = lists[0]?.title ?? play?.list?.title ?? t.value.library.title
  return lists.length > 1 ? t.value.play.mixed({ title: first, others: lists.length - 1 }) : first
})

watchEffect(() => {
  document.title = `${title.value} – Hangman`
  document.documentElement.lang = settings.language
  document.dir = layoutDirection(settings.language)
  document.documentElement.style.setProperty('--zoom', String(settings.chosen.zoom))
})
watch(
  () => session.isPlaying,
  (isPlaying) => isPlaying || opener.followChanges(),
)
// Another player's settings come with a round that was dealt under them.
watch(
  [
    () => players.current.id,
    () => settings.chosen.lives,
    () => settings.chosen.timer,
    () => settings.chosen.difficulty,
    () => settings.chosen.setSize,
    () => settings.chosen.spellingAccents,
    () => settings.chosen.spellingCapitals,
    () => settings.chosen.looksFirst,
    () => settings.chosen.askBy,
  ],
  ([id], [idBefore]) => id === idBefore && session.dispatch({ kind: 'settings-changed' }),
)
useCountdown()
const today = useCalendar()
/** A round that has just ended keeps the screen until the player goes on. */
const offersToday = computed(() => isNewDay(session.value, today.value) && !session.feedback && !dialogs.top)
/** The day on which somebody last said who is playing. */
const pickedOn = ref<string>()
watch(
  () => players.current.id,
  () => (pickedOn.value = today.value),
)
usePasteToEdit()
useLockKeeper()
onWindow('focus', opener.followChanges)
useWindowKeys()

/** A click on a button leaves the keyboard where it was, so typing goes on working. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof Element && event.target.closest('form'))) event.preventDefault()
}
</script>

<template>
  <main>
    <!-- With this role a screen reader passes letters on, but cannot browse: RoundAnnouncer says all that matters. -->
    <div class="window" role="application" :aria-label="t.screenReader.game" @mousedown="keepFocus">
      <TopBar :title />
      <div class="screen">
        <h1 class="screen-reader-only">Hangman</h1>
        <NoticeStack v-if="!dialogs.top" class="notices" floating />
        <component :is="modeView.playScreen" v-if="game.play && !isOver(game)" v-bind="game" :mode-view />
        <component :is="modeView.idleScreen" v-else-if="modeView.idleScreen" v-bind="game" />
        <TodayCard v-if="offersToday" :asks-who="pickedOn !== today" @picked="pickedOn = today" />
      </div>
    </div>
  </main>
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
/* Where a strong zoom leaves too little room, the page grows and scrolls. Nothing is covered or cut off. */
.window {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100vh;
  min-height: 25rem;
  overflow: clip;
  container: window / inline-size;
}

/* The play screen knows the least height that it needs. */
.window:has(.play) {
  height: auto;
  min-height: 100vh;
}

.screen {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

.screen > :not(.notices, h1, .today) {
  grid-row: 2;
}

.notices {
  padding-inline: 1rem;
}
</style>
