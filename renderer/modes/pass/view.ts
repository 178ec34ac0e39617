import { User } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import { isComplete } from '../../../shared/game/sets/word-set'
import { isReview, summaryOfPass, type Pass } from '../../../shared/modes/pass'
import RunningScore from '../../play/RunningScore.vue'
import type { ModeView } from '../../play/mode-view'
import { useSession } from '../../game/store'
import SetPath from '../../play/sets/SetPath.vue'
import { useMessages } from '../../ui/shell/settings'
import { ALONE } from '../alone'
import PassSummary from './PassSummary.vue'

const SetEnd = lazy(() => import('../../play/sets/SetEnd.vue'))

type Solo = Pass<'solo'>

/** How the pass went, if the round in hand was its last. */
function summaryOf(mode: Solo) {
  const session = useSession()
  return summaryOfPass({ mode, play: session.value.play }, session.dealContext())
}

const playMissed = ({ kind }: Solo): Promise<void> =>
  useSession().dispatch({ kind: 'command', mode: kind, command: 'play-missed' })

/** Classic. */
export const solo: ModeView<Solo> = {
  ...ALONE,
  icon: User,
  label: (mode, t) => (isReview(mode) ? t.modes.names.review : t.modes.title),
  idleScreen: ({ mode }) =>
    mode.set?.isEnded ? h(SetEnd, { set: mode.set, onPlayMissed: () => playMissed(mode) }) : null,
  tools: ({ mode: { set } }) => (set ? h(SetPath, { set }) : h(RunningScore)),
  result({ mode, round }) {
    const summary = summaryOf(mode)
    return summary ? h(PassSummary, { summary, language: round.rules.language }) : null
  },
  resultButtons({ mode }) {
    const count = summaryOf(mode)?.missed.length
    const onClick = () => playMissed(mode)
    return count
      ? h('button', { type: 'button', onClick }, useMessages().value.play.playMissed({ words: count }))
      : null
  },
  nextLabel(mode, t) {
    if (mode.set && isComplete(mode.set)) return t.sets.seeStars
    return summaryOf(mode) ? t.play.startAgain : t.play.next
  },
}
