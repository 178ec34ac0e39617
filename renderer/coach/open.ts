import { isOpen } from '../../shared/session/play'
import { useSession } from '../session/store'
import { useDialogs } from '../shell/dialogs'

/** Opens the review of the round in hand, if it is one of letters and has ended. */
export function openReview(): void {
  const { play, mode } = useSession().value
  if (play?.round.kind !== 'letters' || isOpen(play)) return
  useDialogs().open({
    name: 'review',
    props: { play: { ...play, round: play.round }, isEvil: mode.kind === 'evil' },
  })
}
