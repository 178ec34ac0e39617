import { defineAsyncComponent as lazy, type Component } from 'vue'
import GuessWordDialog from '../play/GuessWordDialog.vue'
import type { Dialog } from '../ui/shell/dialogs'

/** Every dialog by name. What the first round does not need is fetched when it is wanted. */
export const DIALOGS: Record<Dialog['name'], Component> = {
  // Typing starts straight after its shortcut, so it cannot wait to be fetched.
  guessWord: GuessWordDialog,
  welcome: lazy(() => import('../players/welcome/WelcomeDialog.vue')),
  album: lazy(() => import('../players/album/AlbumDialog.vue')),
  library: lazy(() => import('../lists/LibraryDialog.vue')),
  rename: lazy(() => import('../lists/RenameDialog.vue')),
  erase: lazy(() => import('../lists/EraseDialog.vue')),
  media: lazy(() => import('../lists/media/MediaDialog.vue')),
  recorder: lazy(() => import('../lists/media/RecorderDialog.vue')),
  direction: lazy(() => import('../lists/DirectionDialog.vue')),
  archive: lazy(() => import('../archive/ArchiveDialog.vue')),
  lookAlike: lazy(() => import('../lists/LookAlikeDialog.vue')),
  mix: lazy(() => import('../lists/MixDialog.vue')),
  pin: lazy(() => import('../players/lock/PinDialog.vue')),
  preview: lazy(() => import('../lists/preview/PreviewDialog.vue')),
  editor: lazy(() => import('../lists/editor/EditorDialog.vue')),
  players: lazy(() => import('../players/PlayersDialog.vue')),
  player: lazy(() => import('../players/PlayerDialog.vue')),
  modes: lazy(() => import('../modes/ModesDialog.vue')),
  setup: lazy(() => import('../modes/SetupDialog.vue')),
  teams: lazy(() => import('../modes/classroom/TeamsDialog.vue')),
  settings: lazy(() => import('../players/settings/SettingsDialog.vue')),
  statistics: lazy(() => import('../results/statistics/StatisticsDialog.vue')),
  daily: lazy(() => import('../modes/daily/DailyDialog.vue')),
  review: lazy(() => import('../results/coach/ReviewDialog.vue')),
  class: lazy(() => import('../players/class/ClassDialog.vue')),
  className: lazy(() => import('../players/class/ClassNameDialog.vue')),
  classSetting: lazy(() => import('../players/class/ClassSettingDialog.vue')),
  setWork: lazy(() => import('../modes/work/SetWorkDialog.vue')),
  work: lazy(() => import('../modes/work/WorkDialog.vue')),
  taskFile: lazy(() => import('../archive/TaskFileDialog.vue')),
  handIns: lazy(() => import('../archive/HandInsDialog.vue')),
  print: lazy(() => import('../print/PrintDialog.vue')),
  help: lazy(() => import('./HelpDialog.vue')),
  about: lazy(() => import('./AboutDialog.vue')),
}
