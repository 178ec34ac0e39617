import { Presentation } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import { isLastWord, lengthOf, setupOf, type Classroom } from '../../../shared/modes/classroom/classroom'
import { solverOf, standingsOf } from '../../../shared/modes/classroom/team-scores'
import { NEW_TEAM, type MatchPlan } from '../../../shared/modes/classroom/teams'
import PlayScreen from '../../play/PlayScreen.vue'
import type { ModeView } from '../../play/mode-view'
import { scoresInLine } from '../scores'
import TeacherTools from './TeacherTools.vue'
import TeamScores from './TeamScores.vue'

const MatchResult = lazy(() => import('./MatchResult.vue'))

/** Teams on the big screen, with the teacher's controls. */
export const classroom = {
  icon: Presentation,
  setup: lazy(() => import('./ClassroomDialog.vue')),
  setupProps: (mode): { plan: MatchPlan } => ({
    plan: { teams: mode.teams.map((name) => ({ ...NEW_TEAM, name })), words: setupOf(mode).words },
  }),
  playScreen: PlayScreen,
  idleScreen: ({ mode, play }) => play && h(MatchResult, { mode, play }),
  isLarge: true,
  namesWindow: false,
  panel: ({ mode, play }) => play && h(TeamScores, { mode, round: play.round }),
  tools: ({ mode }) => h(TeacherTools, { mode }),
  result: null,
  resultButtons: null,
  nextLabel: (mode, t) => (isLastWord(mode) ? t.modes.seeResult : t.play.next),
  label: (_, t) => t.modes.names.classroom,
  wording({ mode, play }, { play: usual, classroom: words }) {
    const solver = play && solverOf(mode, play.round)
    return {
      ...usual,
      won: solver ? words.solvedBy({ team: solver }) : words.solved,
      lost: words.unsolved,
      guessedWith: words.solvedWith,
      refusal: { ...usual.refusal, 'last-life': words.lastLife },
    }
  },
  summary({ mode, play }, t) {
    if (!play) return ''
    const standings = standingsOf(mode, play.round)
    return `${scoresInLine({ names: mode.teams, ...standings })} · ${t.modes.wordOf({ word: standings.word, words: lengthOf(mode) })}`
  },
} satisfies ModeView<Classroom>
