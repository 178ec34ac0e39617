import { counter } from '../plural'
import type { Messages } from '../shape'

const count = counter('es')

export const daily: Messages['daily'] = {
  calendar: 'Calendario',
  language: 'Idioma de la palabra',
  played: 'Jugadas',
  won: 'Ganadas',
  streak: 'Racha de días',
  bestStreak: 'Mejor racha',
  inARow: (days) => count(days, 'día seguido', 'días seguidos'),
  par: (par) => `Par ${par}`,
  againstPar: (over) =>
    over === 0 ? 'Justo en el par' : `${Math.abs(over)} ${over < 0 ? 'bajo' : 'sobre'} par`,
  aboutPar: 'El par son los fallos del ordenador con la misma palabra. Un comodín cuenta como fallo.',
  nextIn: (time) => `Próxima palabra en ${time}`,
  isReady: 'La palabra de hoy te espera.',
  playToday: 'Jugar la palabra de hoy',
  playPast: 'Jugar este día',
  goOn: 'Terminar esta palabra',
  finishFirst: (date) => `Termina antes la del ${date}`,
  notForStreak: 'Los días pasados no cuentan para la racha.',
  earlier: 'Mes anterior',
  later: 'Mes siguiente',
  spread: 'Fallos por palabra',
  lost: 'Perdida',
  wonWith: (misses) => `Ganada con ${count(misses, 'fallo', 'fallos')}`,
  playedLater: 'Jugada después',
  parOrBetter: 'Par o mejor',
  notPlayed: 'Sin jugar',
  begun: 'Empezada',
  noResult: 'Sin resultado',
}
