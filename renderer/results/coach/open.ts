import { isOpen } from '../../../shared/game/session/play'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'

/** Opens the review of the round in hand, if it is one of letters and has ended. */
export function openReview(isEvil = false): void {
  const { play } = useSession().value
  if (play?.round.kind !== 'letters' || isOpen(play)) return
  useDialogs().open({
    name: 'review',
    props: { play: { ...play, round: play.round }, isEvil },
  })
}
