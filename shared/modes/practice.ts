import { passWay } from './pass'

/** Practice: a word that is due comes before all others. */
export const practice = passWay('practice', true)
