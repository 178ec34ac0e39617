import { CalendarDays } from '@lucide/vue'
import { h } from 'vue'
import type { Daily } from '../../../shared/ways/daily'
import type { WayView } from '../../game/way-view'
import { useMessages } from '../../shell/settings'
import { ALONE } from '../alone'
import DailyShare from './DailyShare.vue'

/** The day's word, with a result to copy. */
export const daily: WayView<Daily> = {
  ...ALONE,
  icon: CalendarDays,
  namesWindow: true,
  result: () => h('p', { class: 'soft' }, useMessages().value.modes.comeBack),
  resultButtons: ({ mode, round }) => h(DailyShare, { date: mode.date, round }),
  nextLabel: (_, t) => t.modes.leave,
  label: (_, t) => t.modes.title,
}
