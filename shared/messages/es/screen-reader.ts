import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('es')

/** What only a screen reader is told. */
export const screenReader: Messages['screenReader'] = {
  heading: 'Con un lector de pantalla',
  game: 'Juego',
  picture: 'una imagen, que se nombra al acabar la ronda',
  noClue: 'No hay pista.',
  clueOffered: (keys) => `Pulsa ${keys} para oír una pista.`,
  noMisses: 'Ningún fallo.',
  misses: 'Fallos:',
  goOn: 'Pulsa Intro para seguir.',
  secondsLeft: (seconds) => count(seconds, 'segundo restante', 'segundos restantes'),
}
