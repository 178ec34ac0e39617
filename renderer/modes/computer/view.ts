import { Bot } from '@lucide/vue'
import { defineAsyncComponent as lazy, h } from 'vue'
import type { Computer } from '../../../shared/modes/computer/computer'
import type { ModeView } from '../../play/mode-view'

const LengthForm = lazy(() => import('./LengthForm.vue'))

/** The computer guesses the player's word. */
export const computer: ModeView<Computer> = {
  icon: Bot,
  setup: null,
  playScreen: lazy(() => import('./ComputerScreen.vue')),
  idleScreen: ({ mode }) => h(LengthForm, { mode }),
  isLarge: false,
  namesWindow: true,
  panel: null,
  tools: null,
  result: null,
  resultButtons: null,
  nextLabel: (_, t) => t.computer.another,
  label: (_, t) => t.modes.title,
  summary: null,
}
