import type { Audience } from '../../../../shared/players/settings'
import { LEARNER } from './learner'
import { OWN_LIST, WORD_GAMES } from './paper'
import type { Picture } from './picture'
import { SCHOOL_CLASS } from './school-class'
import { SPELLER } from './speller'
import { YOUNG_READER } from './young-reader'

/** The picture of each choice on the welcome card. */
export const PICTURES: Record<Audience | 'own', Picture> = {
  young: YOUNG_READER,
  spelling: SPELLER,
  learner: { shapes: LEARNER },
  class: SCHOOL_CLASS,
  games: WORD_GAMES,
  own: { shapes: OWN_LIST },
}
