import { Ghost } from '@lucide/vue'
import { h } from 'vue'
import type { Evil } from '../../../shared/modes/evil'
import type { ModeView } from '../../play/mode-view'
import { ALONE } from '../alone'
import EvilStory from './EvilExplanation.vue'

/** Evil, which explains itself once the round is over. */
export const evil: ModeView<Evil> = {
  ...ALONE,
  icon: Ghost,
  result: ({ mode, round }) => h(EvilStory, { sizes: mode.sizes, round }),
  resultButtons: null,
  nextLabel: (_, t) => t.play.next,
  label: (_, t) => t.modes.names.evil,
}
