import { Backpack } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import type { Play } from '../../../shared/game/session/play'
import type { WorkMode } from '../../../shared/modes/work'
import type { ModeView } from '../../play/mode-view'
import { useWork } from '../../game/work'
import { ALONE } from '../alone'
import { spelling } from '../spelling/view'

const WorkScreen = lazy(() => import('./WorkScreen.vue'))
const WorkProgress = lazy(() => import('./WorkProgress.vue'))

/** Work that has been set. Its rounds are those of Hangman and of Spelling. */
export const work = {
  ...ALONE,
  icon: Backpack,
  setup: lazy(() => import('./WorkDialog.vue')),
  isOffered: () => useWork().all.length > 0,
  playScreen: (props: { play: Play }) =>
    h(props.play.round.kind === 'typed' ? spelling.playScreen : ALONE.playScreen, props),
  idleScreen: ({ mode }) => h(WorkScreen, { mode }),
  tools: ({ mode }) => (mode.test ? null : h(WorkProgress, { work: mode })),
  result: null,
  resultButtons: null,
  title: ({ assignment }) => assignment.title,
  nextLabel: (_, t) => t.play.next,
  label: (_, t) => t.modes.title,
} satisfies ModeView<WorkMode>
