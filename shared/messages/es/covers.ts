import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('es')

/** The library's shelves, and what its cards say of a player's progress. */
export const covers: Messages['covers'] = {
  audiences: {
    young: 'Primeras lecturas',
    learner: 'Aprender un idioma',
    class: 'Materias escolares',
    games: 'Juegos de palabras',
  },
  stars: (stars) => count(stars, 'estrella', 'estrellas'),
  due: (words) => `${words.toLocaleString('es')} para hoy`,
  dueToday: (words) => `Hoy toca repasar ${count(words, 'palabra', 'palabras')}`,
  practise: (title, words) => `Practicar ${title}: ${count(words, 'palabra', 'palabras')}`,
}
