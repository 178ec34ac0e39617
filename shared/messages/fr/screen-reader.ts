import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('fr')

/** What only a screen reader is told. */
export const screenReader: Messages['screenReader'] = {
  heading: 'Avec un lecteur d’écran',
  game: 'Jeu',
  picture: 'une image, nommée à la fin de la manche',
  noClue: 'Il n’y a pas d’indice.',
  clueOffered: (keys) => `Appuyez sur ${keys} pour un indice.`,
  noMisses: 'Aucune erreur.',
  misses: 'Erreurs :',
  goOn: 'Appuyez sur Entrée pour continuer.',
  secondsLeft: (seconds) => count(seconds, 'seconde restante', 'secondes restantes'),
}
