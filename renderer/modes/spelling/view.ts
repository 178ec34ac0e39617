import { SpellCheck } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import { isComplete } from '../../../shared/game/sets/word-set'
import type { SpellingMode } from '../../../shared/modes/spelling/spelling'
import type { ModeView } from '../../play/mode-view'
import SetPath from '../../play/sets/SetPath.vue'
import { ALONE } from '../alone'
import { sendCommand } from './commands'

const SetEnd = lazy(() => import('../../play/sets/SetEnd.vue'))
const TestMark = lazy(() => import('./TestMark.vue'))
const DictationScreen = lazy(() => import('./DictationScreen.vue'))

/** Spelling, with its test and dictation. */
export const spelling: ModeView<SpellingMode> = {
  ...ALONE,
  icon: SpellCheck,
  playScreen: lazy(() => import('./SpellingScreen.vue')),
  idleScreen({ mode: { set, test, dictation } }) {
    if (dictation) return h(DictationScreen, { dictation })
    if (test) return h(TestMark, { test })
    return set?.isEnded ? h(SetEnd, { set, onPlayMissed: () => sendCommand('play-missed') }) : null
  },
  tools: ({ mode: { set } }) => (set ? h(SetPath, { set }) : null),
  result: null,
  resultButtons: null,
  nextLabel: ({ set }, t) => (set && isComplete(set) ? t.sets.seeStars : t.play.next),
  label: (_, t) => t.modes.names.spelling,
}
