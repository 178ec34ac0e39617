import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('de')

/** The library's shelves, and what its cards say of a player's progress. */
export const covers: Messages['covers'] = {
  audiences: {
    young: 'Erstes Lesen',
    learner: 'Eine Sprache lernen',
    class: 'Schulfächer',
    games: 'Wortspiele',
  },
  stars: (stars) => count(stars, 'Stern', 'Sterne'),
  due: (words) => `${words.toLocaleString('de')} heute fällig`,
  dueToday: (words) => `Heute ${words === 1 ? 'ist' : 'sind'} ${count(words, 'Wort', 'Wörter')} fällig`,
  practise: (title, words) => `${title} üben: ${count(words, 'Wort', 'Wörter')}`,
}
