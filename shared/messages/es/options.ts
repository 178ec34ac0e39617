import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('es')

export const settings: Messages['settings'] = {
  title: 'Ajustes',
  scene: 'Escena',
  scenes: { gallows: 'Horca', snowman: 'Muñeco de nieve', balloons: 'Globos', hearts: 'Corazones' },
  sound: 'Sonido',
  lives: 'Vidas',
  listsOwn: 'Según la lista',
  clue: 'Mostrar la pista',
  clues: { always: 'Siempre', request: 'Al pedirla', never: 'Nunca' },
  setSize: 'Palabras por tanda',
  noEnd: 'Sin fin',
  timer: 'Tiempo',
  on: 'Sí',
  off: 'No',
  seconds: (seconds) => count(seconds, 'segundo', 'segundos'),
  difficulty: 'Dificultad',
  difficulties: { all: 'Todas', easy: 'Fácil', medium: 'Media', hard: 'Difícil' },
  difficultyNote: (words) =>
    `La dificultad se aplica a listas de ${words} palabras o más. Las palabras difíciles provocan más fallos.`,
  noneThatHard: 'Esta lista no tiene palabras de esa dificultad, así que se juega entera.',
  nextRound: 'Las vidas, el tiempo y la dificultad cambian a partir de la próxima palabra.',
  letterCase: 'Letras de las teclas',
  letterCases: { upper: 'Mayúsculas', lower: 'Minúsculas' },
  keyOrder: 'Orden de las teclas',
  keyOrders: { alphabet: 'Alfabético', keyboard: 'Teclado' },
  theme: 'Tema',
  themes: { system: 'Sistema', light: 'Papel', dark: 'Pizarra' },
  zoom: 'Zoom',
  language: 'Idioma',
  systemLanguage: 'El del sistema',
}

export const statistics: Messages['statistics'] = {
  title: 'Estadísticas',
  list: 'Lista',
  allLists: 'Todas las listas',
  none: 'Termina una ronda y aparecerá aquí.',
  rounds: 'Rondas',
  winRate: 'Victorias',
  bestStreak: 'Mejor racha',
  chart: 'Fallos por ronda',
  won: 'Ganada',
  lost: 'Perdida',
  mostMissed: 'Palabras más falladas',
  timesLost: (times) => `fallada ${count(times, 'vez', 'veces')}`,
  export: 'Exportar a CSV…',
  reset: 'Restablecer',
  resetQuestion:
    '¿Restablecer todas las estadísticas y las palabras dominadas? Tus listas se conservan y puedes deshacerlo.',
  resetAll: 'Restablecer todo',
  wasReset: 'Se han restablecido las estadísticas.',
  undoReset: 'Recuperar',
  setAside: (date, rounds) =>
    `Restablecidas el ${date}: ${count(rounds, 'ronda apartada', 'rondas apartadas')}`,
  notReset:
    'No se restableció nada, porque Hangman no puede guardar en su carpeta de datos. Comprueba que haya espacio en el disco.',
  notRestored:
    'No se pudo deshacer, porque Hangman no puede guardar en su carpeta de datos. No se ha perdido nada: inténtalo más tarde desde Estadísticas.',
  columns: {
    date: 'Fecha',
    list: 'Lista',
    word: 'Palabra',
    result: 'Resultado',
    misses: 'Fallos',
    lives: 'Vidas',
    typed: 'Escrito',
  },
}
