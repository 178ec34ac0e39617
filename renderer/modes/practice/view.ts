import { Repeat } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import { sizeOf } from '../../../shared/modes/practice/plan'
import { wordsLeft, type Practice } from '../../../shared/modes/practice/practice'
import { useSession } from '../../game/store'
import type { ModeView } from '../../play/mode-view'
import { ALONE } from '../alone'

const PracticeTools = lazy(() => import('./PracticeTools.vue'))
const PracticeEnd = lazy(() => import('./PracticeEnd.vue'))

/** Practice. */
export const practice: ModeView<Practice> = {
  ...ALONE,
  icon: Repeat,
  playScreen: lazy(() => import('./PracticeScreen.vue')),
  idleScreen: ({ mode: { set } }) => (set?.isEnded ? h(PracticeEnd, { set }) : null),
  tools: ({ mode, play }) => h(PracticeTools, { mode, play }),
  result: null,
  resultButtons: null,
  nextLabel: (mode, t) =>
    sizeOf(wordsLeft(mode, useSession().dealContext())) > 0 ? t.play.next : t.sets.seeStars,
  label: (_, t) => t.modes.names.practice,
}
