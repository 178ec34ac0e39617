import { passMode } from './pass'

/** Practice: a word that is due comes before all others. */
export const practice = passMode('practice', true)
