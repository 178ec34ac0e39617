import type { Audience } from '../../../../shared/players/settings'
import type { Shape } from '../../../scenes/drawing/shapes'
import { LEARNER } from './learner'
import { OWN_LIST, WORD_GAMES } from './paper'
import { SCHOOL_CLASS } from './school-class'
import { SPELLER } from './speller'
import { YOUNG_READER } from './young-reader'

/** The picture of each choice on the welcome card. */
export const PICTURES: Record<Audience | 'own', readonly Shape[]> = {
  young: YOUNG_READER,
  spelling: SPELLER,
  learner: LEARNER,
  class: SCHOOL_CLASS,
  games: WORD_GAMES,
  own: OWN_LIST,
}
