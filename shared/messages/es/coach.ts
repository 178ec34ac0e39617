import { counter } from '../plural'
import type { Messages } from '../shape'

const count = counter('es')

export const coach: Messages['coach'] = {
  setting: 'Análisis y par',
  review: 'Análisis',
  reviewOf: (word) => `Análisis: ${word}`,
  working: 'Analizando las jugadas…',
  failed: 'No se pudieron analizar las jugadas. Reinicia Hangman e inténtalo de nuevo.',
  choices: {
    sharp: 'Elegiste muy bien las letras',
    fair: 'Elegiste bastante bien las letras',
    loose: 'A menudo dejaste pasar letras más probables',
  },
  fortunes: {
    lucky: ', y la suerte estuvo de tu lado.',
    even: ', y la suerte influyó poco.',
    unlucky: ', y tuviste mala suerte.',
    clue: ', y la pista o la suerte te hicieron acertar más de lo esperado.',
    evil: ', y en este modo la suerte no cuenta.',
  },
  noLetters: 'No probaste ninguna letra, así que no se puede distinguir la destreza de la suerte.',
  misses: 'Tus fallos',
  par: 'Par',
  aboutPar: 'Los fallos del ordenador',
  skill: 'Destreza',
  aboutSkill: 'Tus letras frente a las mejores',
  luck: 'Suerte',
  aboutLuck: 'Aciertos sobre lo esperado',
  columns: {
    board: 'Tablero',
    fitted: 'Palabras posibles',
    guess: 'Tu jugada',
    chance: 'Probabilidad',
    best: 'Mejor letra',
  },
  yours: 'La tuya',
  gaveUp: 'Te rendiste',
  timeUp: 'Tiempo agotado',
  against: {
    dictionary: {
      en: 'Analizada con el diccionario de inglés.',
      es: 'Analizada con el diccionario de español.',
      fr: 'Analizada con el diccionario de francés.',
      de: 'Analizada con el diccionario de alemán.',
    },
    list: (title) => `Analizada con las palabras de «${title}».`,
    shortList: (title) =>
      `Analizada con las palabras de «${title}», porque aquí no hay diccionario de este idioma. El ordenador se las sabe de memoria, así que es difícil igualar el par.`,
    evil: (title) =>
      `Analizada con las palabras de «${title}», entre las que el juego te esquivaba. El par son los fallos del ordenador en este modo.`,
    frequency:
      'Analizada solo por la frecuencia de las letras, porque aquí no hay diccionario de este idioma.',
  },
  notes: {
    unlisted: 'Esta palabra no figura ahí, así que las probabilidades cuentan también con otras.',
    phrase: 'Esta frase no figura ahí, así que sus palabras se cuentan una a una y se suman.',
    clue: 'El ordenador no ve la pista.',
    hint: 'Un comodín cuenta como fallo.',
    lookAhead: 'La mejor letra no siempre es la más probable: es la que al final gana más veces.',
  },
  trend: 'Fallos frente al par',
  onAverage: (rounds, misses, par) =>
    `${count(rounds, 'ronda', 'rondas, de media')}: tú ${misses}, par ${par}.`,
  habits: { early: 'Letras que pruebas demasiado pronto', late: 'Letras que pruebas demasiado tarde' },
  aboutHabits: {
    early: 'Fallaron cuando otra era mucho más probable.',
    late: 'Eran la mejor, y fallaste con otra.',
  },
  noHabits: 'Por ahora no destaca ninguna.',
  inRounds: (slips, rounds) => `${slips} de ${rounds} veces`,
}
