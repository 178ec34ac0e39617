import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('de')

/** What only a screen reader is told. */
export const screenReader: Messages['screenReader'] = {
  heading: 'Mit einem Screenreader',
  game: 'Spiel',
  picture: 'ein Bild, das nach der Runde genannt wird',
  noClue: 'Es gibt keinen Hinweis.',
  clueOffered: (keys) => `Drücke ${keys} für einen Hinweis.`,
  noMisses: 'Keine Fehler.',
  misses: 'Fehler:',
  goOn: 'Weiter mit der Eingabetaste.',
  secondsLeft: (seconds) => `${count(seconds, 'Sekunde', 'Sekunden')} übrig`,
}
