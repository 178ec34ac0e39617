import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('fr')

export const sets: Messages['sets'] = {
  path: (done, size) => `${count(done, 'mot joué', 'mots joués')} sur ${size}`,
  seeStars: 'Voir les étoiles',
  stars: (stars) => `${count(stars, 'étoile', 'étoiles')} sur 3`,
  praise: { 1: 'Série terminée\u00a0!', 2: 'Bien joué\u00a0!', 3: 'Magnifique\u00a0!' },
  guessed: (won, size) => `${count(won, 'mot trouvé', 'mots trouvés')} sur ${size}.`,
  words: 'Les mots de cette série',
  won: 'trouvé',
  missed: 'manqué',
  another: 'Une autre série',
}

export const direction: Messages['direction'] = {
  open: 'Sens',
  names: { usual: 'De l’indice au mot', reversed: 'Du mot à l’indice', mixed: 'Les deux' },
  about: {
    usual: 'On voit l’indice et on devine le mot.',
    reversed: 'On voit le mot et on devine son indice.',
    mixed: 'On devine tantôt le mot, tantôt son indice.',
  },
  clueLanguage: 'Langue des indices',
  staysUsual: 'Un mot avec une image, un long indice ou sans indice reste dans le sens habituel.',
  cannot:
    'Cette liste ne se joue que dans un sens. Pour être deviné, un indice doit tenir en quelques mots, comme une traduction.',
}
