import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('es')

/** The printed class report and the certificate. */
export const progressSheets: Messages['progressSheets'] = {
  report: 'Informe de la clase',
  missedBy: 'Jugadores que la fallan',
  upTo: (date) => `Hasta el ${date}`,
  page: (page, pages) => `Página ${page} de ${pages}`,
  tooLong: (pages) =>
    `Este informe ocuparía ${pages} páginas. Elige una sola lista, una sección, una clase o menos días.`,
  certificate: 'Diploma',
  awardedTo: 'Otorgado a',
  forMastering: (words) =>
    words === 1 ? 'por dominar la palabra de' : `por dominar las ${words.toLocaleString('es')} palabras de`,
  signed: 'Firma',
  notYet: (name, mastered, words) =>
    `Esta lista aún no está dominada. ${name} domina ${mastered} de ${count(words, 'palabra', 'palabras')}. Una palabra se domina al acertarla o, tras un fallo, al acertarla en dos días distintos.`,
}
