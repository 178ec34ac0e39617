import { defineAsyncComponent as lazy, type Component } from 'vue'
import GuessWordDialog from '../game/GuessWordDialog.vue'
import type { Dialog } from './dialogs'

/** Every dialog by name. What the first round does not need is fetched when it is wanted. */
export const DIALOGS: Record<Dialog['name'], Component> = {
  // Typing starts straight after its shortcut, so it cannot wait to be fetched.
  guessWord: GuessWordDialog,
  library: lazy(() => import('../library/LibraryDialog.vue')),
  rename: lazy(() => import('../library/RenameDialog.vue')),
  preview: lazy(() => import('../library/preview/PreviewDialog.vue')),
  editor: lazy(() => import('../editor/EditorDialog.vue')),
  modes: lazy(() => import('../modes/ModesDialog.vue')),
  duel: lazy(() => import('../modes/DuelDialog.vue')),
  classroom: lazy(() => import('../modes/ClassroomDialog.vue')),
  settings: lazy(() => import('../settings/SettingsDialog.vue')),
  statistics: lazy(() => import('../statistics/StatisticsDialog.vue')),
  help: lazy(() => import('./HelpDialog.vue')),
  about: lazy(() => import('./AboutDialog.vue')),
}

export const MatchResult = lazy(() => import('../modes/MatchResult.vue'))
export const SecretForm = lazy(() => import('../modes/SecretForm.vue'))
