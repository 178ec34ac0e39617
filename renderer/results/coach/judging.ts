import type { Review } from '../../../shared/guesser/coach/review'
import { yardstickFor, type Yardstick } from '../../../shared/guesser/coach/yardstick'
import type { EvilTerms } from '../../../shared/guesser/par'
import { evilSeedOf } from '../../../shared/game/evil'
import type { Round } from '../../../shared/game/round'
import type { OpenList } from '../../../shared/lists/library'
import { useGuesser } from '../../game/guesser/store'

/** A round's review and par, and what they go by. */
export interface Judged extends Review {
  yardstick: Yardstick
  /** The lists that it was judged against, if it was not the language itself. */
  lists: readonly OpenList[]
  par: number
}

async function judgeAgainst(
  round: Round,
  yardstick: Yardstick,
  lists: readonly OpenList[],
  evil?: EvilTerms,
): Promise<Judged> {
  const guesser = useGuesser()
  const [review, par] = await Promise.all([
    guesser.review(round, { lists }),
    guesser.par(round.secret, round.rules, { lists, evil }),
  ])
  return { ...review, yardstick, lists, par }
}

/** Judges a round, given the list that its secret is a word of, if there is one and it is in reach. */
export function judgeRound(round: Round, list: OpenList | undefined): Promise<Judged> {
  const own = list?.language === round.rules.language ? list : undefined
  const yardstick = yardstickFor(round.rules.language, own)
  return judgeAgainst(round, yardstick, own && yardstick === 'list' ? [own] : [])
}

/** Judges a round against the lists among whose words Evil dodged, by the choices that the round's id gave it. */
export const judgeEvil = (round: Round, id: string, lists: readonly OpenList[]): Promise<Judged> =>
  lists.length > 0
    ? judgeAgainst(round, 'evil', lists, { lives: round.rules.lives, seed: evilSeedOf(id) })
    : judgeRound(round, undefined)
