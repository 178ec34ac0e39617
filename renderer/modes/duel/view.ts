import { Users } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import { guesserOf, type Duel } from '../../../shared/modes/duel'
import PlayScreen from '../../play/PlayScreen.vue'
import type { ModeView } from '../../play/mode-view'
import { useMessages } from '../../ui/shell/settings'
import MatchScores from '../MatchScores.vue'
import { scoresInLine, type Scores } from '../scores'

const SecretForm = lazy(() => import('./SecretForm.vue'))

const scoresOf = (mode: Duel): Scores => ({ names: mode.names, points: mode.scores, turn: guesserOf(mode) })

/** Two players, one of whom sets the secret. */
export const duel = {
  icon: Users,
  setup: lazy(() => import('./DuelDialog.vue')),
  playScreen: PlayScreen,
  idleScreen: ({ mode }) => h(SecretForm, { duel: mode, scores: scoresOf(mode) }),
  isLarge: false,
  namesWindow: true,
  panel: ({ mode }) => h(MatchScores, { scores: scoresOf(mode) }),
  tools: null,
  result: ({ mode, isWon }) =>
    h(
      'p',
      { class: 'soft' },
      useMessages().value.modes.pointTo({ player: mode.names[isWon ? guesserOf(mode) : mode.setter] }),
    ),
  resultButtons: null,
  nextLabel: (_, t) => t.modes.swap,
  label: (_, t) => t.modes.title,
  summary: ({ mode }) => scoresInLine(scoresOf(mode)),
} satisfies ModeView<Duel>
