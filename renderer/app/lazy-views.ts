import { defineAsyncComponent as lazy, type Component } from 'vue'
import GuessWordDialog from '../game/GuessWordDialog.vue'
import type { Dialog } from '../shell/dialogs'

/** Every dialog by name. What the first round does not need is fetched when it is wanted. */
export const DIALOGS: Record<Dialog['name'], Component> = {
  // Typing starts straight after its shortcut, so it cannot wait to be fetched.
  guessWord: GuessWordDialog,
  welcome: lazy(() => import('../welcome/WelcomeDialog.vue')),
  library: lazy(() => import('../library/LibraryDialog.vue')),
  rename: lazy(() => import('../library/RenameDialog.vue')),
  direction: lazy(() => import('../library/DirectionDialog.vue')),
  mix: lazy(() => import('../library/MixDialog.vue')),
  lock: lazy(() => import('../lock/LockDialog.vue')),
  pin: lazy(() => import('../lock/PinDialog.vue')),
  preview: lazy(() => import('../library/preview/PreviewDialog.vue')),
  editor: lazy(() => import('../editor/EditorDialog.vue')),
  players: lazy(() => import('../players/PlayersDialog.vue')),
  player: lazy(() => import('../players/PlayerDialog.vue')),
  modes: lazy(() => import('../ways/ModesDialog.vue')),
  setup: lazy(() => import('../ways/SetupDialog.vue')),
  settings: lazy(() => import('../settings/SettingsDialog.vue')),
  statistics: lazy(() => import('../statistics/StatisticsDialog.vue')),
  daily: lazy(() => import('../ways/daily/DailyDialog.vue')),
  review: lazy(() => import('../coach/ReviewDialog.vue')),
  report: lazy(() => import('../report/ReportDialog.vue')),
  print: lazy(() => import('../print/PrintDialog.vue')),
  help: lazy(() => import('./HelpDialog.vue')),
  about: lazy(() => import('./AboutDialog.vue')),
}
