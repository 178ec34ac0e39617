import { Presentation } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import { isLastWord, type Classroom } from '../../../shared/ways/classroom'
import { standingsOf } from '../../../shared/ways/team-scores'
import PlayScreen from '../../game/PlayScreen.vue'
import type { WayView } from '../../game/way-view'
import { scoresInLine } from '../scores'
import TeacherTools from './TeacherTools.vue'
import TeamScores from './TeamScores.vue'

const MatchResult = lazy(() => import('./MatchResult.vue'))

/** Teams on the big screen, with the teacher's controls. */
export const classroom = {
  icon: Presentation,
  setup: lazy(() => import('./ClassroomDialog.vue')),
  playScreen: PlayScreen,
  idleScreen: ({ mode, play }) =>
    play && h(MatchResult, { teams: mode.teams, standings: standingsOf(mode, play.round) }),
  isLarge: true,
  namesWindow: false,
  panel: ({ mode, play }) => play && h(TeamScores, { mode, round: play.round }),
  tools: () => h(TeacherTools),
  result: null,
  resultButtons: null,
  nextLabel: (mode, t) => (isLastWord(mode) ? t.modes.seeResult : t.play.next),
  label: (_, t) => t.modes.names.classroom,
  summary({ mode, play }, t) {
    if (!play) return ''
    const standings = standingsOf(mode, play.round)
    return `${scoresInLine({ names: mode.teams, ...standings })} · ${t.modes.wordOf(standings.word, mode.words)}`
  },
} satisfies WayView<Classroom>
