import { passWay } from './pass'

/** Practice: a missed word that is due comes before all others. */
export const practice = passWay('practice', true)
