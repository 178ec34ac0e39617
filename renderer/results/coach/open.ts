import { isOpen } from '../../../shared/game/session/play'
import { yardstickFor } from '../../../shared/guesser/coach/yardstick'
import { useDecks } from '../../game/decks'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'

/** Whether the coach has words to judge the round in hand by: a dictionary, a long list, or those that Evil dodged among. */
export function canReview(isEvil = false): boolean {
  const { play } = useSession().value
  if (!play) return false
  const list = play.list && !play.reversed ? useDecks().byId.get(play.list.id)?.list : undefined
  return isEvil || yardstickFor(play.round.rules.language, list) !== 'frequency'
}

/** Opens the review of the round in hand, if it is one of letters and has ended. */
export function openReview(isEvil = false): void {
  const { play } = useSession().value
  if (play?.round.kind !== 'letters' || isOpen(play) || !canReview(isEvil)) return
  useDialogs().open({
    name: 'review',
    props: { play: { ...play, round: play.round }, isEvil },
  })
}
