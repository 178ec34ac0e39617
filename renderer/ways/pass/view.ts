import { Repeat, User } from '@lucide/vue'
import { h } from 'vue'
import { summaryOfPass, type Pass } from '../../../shared/ways/pass'
import type { WayView } from '../../game/way-view'
import { useSession } from '../../session/store'
import { useMessages } from '../../shell/settings'
import { ALONE } from '../alone'
import PassSummary from './PassSummary.vue'

type AnyPass = Pass<'solo' | 'practice'>

/** How the pass went, if the round in hand was its last. */
function summaryOf(mode: AnyPass) {
  const session = useSession()
  return summaryOfPass({ mode, play: session.value.play }, session.table())
}

const PASS: Omit<WayView<AnyPass>, 'icon' | 'label'> = {
  ...ALONE,
  result({ mode, round }) {
    const summary = summaryOf(mode)
    return summary ? h(PassSummary, { summary, language: round.rules.language }) : null
  },
  resultButtons({ mode }) {
    const count = summaryOf(mode)?.missed.length
    const onClick = () => useSession().dispatch({ kind: 'command', way: mode.kind, command: 'play-missed' })
    return count ? h('button', { type: 'button', onClick }, useMessages().value.play.playMissed(count)) : null
  },
  nextLabel: (mode, t) => (summaryOf(mode) ? t.play.startAgain : t.play.next),
}

/** Classic. */
export const solo: WayView<Pass<'solo'>> = {
  ...PASS,
  icon: User,
  label: ({ review }, t) => (review ? t.modes.names.review : t.modes.title),
}

/** Practice. */
export const practice: WayView<Pass<'practice'>> = {
  ...PASS,
  icon: Repeat,
  label: ({ review }, t) => (review ? t.modes.names.review : t.modes.names.practice),
}
