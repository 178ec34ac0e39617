import { Ghost } from '@lucide/vue'
import { h } from 'vue'
import type { Evil } from '../../../shared/modes/evil'
import type { ModeView } from '../../play/mode-view'
import { ALONE } from '../alone'
import EvilExplanation from './EvilExplanation.vue'
import WordsLeft from './WordsLeft.vue'

/** Evil, which counts its words as they are ruled out, and explains itself once the round is over. */
export const evil: ModeView<Evil> = {
  ...ALONE,
  icon: Ghost,
  dodgesGuesses: true,
  panel: ({ mode }) => h(WordsLeft, { sizes: mode.sizes }),
  result: ({ mode, round }) => h(EvilExplanation, { sizes: mode.sizes, round }),
  resultButtons: null,
  nextLabel: (_, t) => t.play.next,
  label: (_, t) => t.modes.names.evil,
}
