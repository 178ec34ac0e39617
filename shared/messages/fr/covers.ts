import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('fr')

/** The library's shelves, and what its cards say of a player's progress. */
export const covers: Messages['covers'] = {
  audiences: {
    young: 'Jeunes lecteurs',
    learner: 'Apprendre une langue',
    class: 'Matières scolaires',
    games: 'Jeux de lettres',
  },
  stars: (stars) => count(stars, 'étoile', 'étoiles'),
  due: (words) => `${words.toLocaleString('fr')} à revoir`,
  dueToday: (words) => `${count(words, 'mot', 'mots')} à revoir aujourd’hui`,
  practise: (title, words) => `S’entraîner sur ${title}\u00a0: ${count(words, 'mot', 'mots')}`,
}
