import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('es')

export const sets: Messages['sets'] = {
  path: (done, size) => `Llevas ${done} de ${count(size, 'palabra', 'palabras')}`,
  seeStars: 'Ver tus estrellas',
  stars: (stars) => `${stars} de 3 estrellas`,
  praise: { 1: '¡Has llegado al final!', 2: '¡Muy bien!', 3: '¡Fantástico!' },
  guessed: (won, size) => `Has acertado ${won} de ${count(size, 'palabra', 'palabras')}.`,
  words: 'Las palabras de esta tanda',
  won: 'acertada',
  missed: 'fallada',
  another: 'Otra tanda',
}

export const direction: Messages['direction'] = {
  open: 'Sentido',
  names: { usual: 'De pista a palabra', reversed: 'De palabra a pista', mixed: 'Ambos sentidos' },
  about: {
    usual: 'Ves la pista y adivinas la palabra.',
    reversed: 'Ves la palabra y adivinas su pista.',
    mixed: 'Unas veces adivinas la palabra y otras, su pista.',
  },
  clueLanguage: 'Idioma de las pistas',
  staysUsual: 'Una palabra con una imagen, con una pista larga o sin pista se juega como siempre.',
  cannot:
    'Esta lista solo se juega en un sentido. Para adivinar una pista, debe tener pocas palabras, como una traducción.',
}
