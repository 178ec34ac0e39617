import { h } from 'vue'
import PlayScreen from '../play/PlayScreen.vue'
import RunningScore from '../play/RunningScore.vue'

/** What the modes that one player plays letter by letter have in common. */
export const ALONE = {
  setup: null,
  playScreen: PlayScreen,
  idleScreen: null,
  isLarge: false,
  namesWindow: false,
  panel: null,
  tools: () => h(RunningScore),
  summary: null,
}
