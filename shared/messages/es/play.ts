import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('es')

export const play: Messages['play'] = {
  typeHere: 'Escribe una letra',
  invitation: 'Escribe una letra para empezar.',
  keyboard: 'Letras',
  clue: 'Pista',
  right: 'Acierto',
  wrong: 'Fallo',
  refusal: {
    over: 'La ronda ha terminado. Pulsa Intro para seguir.',
    repeat: '¡Ya has probado esa letra!',
    'not-a-letter': 'Escribe las letras de una en una.',
    'other-script': 'Esa letra es de otro alfabeto. Revisa el idioma del teclado.',
    'last-life': 'El comodín no puede quitarte la última vida.',
  },
  wordRepeated: '¡Ya has probado esa palabra!',
  noLetters: 'Escribe al menos una letra.',
  hint: 'Comodín',
  hintCost: 'Muestra una letra a cambio de una vida',
  showClue: 'Ver la pista',
  guessWord: 'Adivinar',
  guessWordCost: 'Fallar cuesta una vida.',
  yourGuess: 'Tu respuesta',
  guess: 'Probar',
  erase: 'Borrar',
  giveUp: 'Rendirse',
  pause: 'Pausar',
  resume: 'Reanudar',
  paused: 'Tiempo en pausa. Prueba una letra para seguir.',
  timeUp: 'Se acabó el tiempo.',
  won: '¡Has ganado!',
  lost: '¡Más suerte la próxima vez!',
  wordWas: 'La palabra era:',
  alsoRight: 'También vale:',
  guessedWith: (incorrect) =>
    incorrect === 0
      ? 'La has adivinado sin fallos'
      : `La has adivinado con ${count(incorrect, 'fallo', 'fallos')}`,
  next: 'Siguiente',
  playedThrough: 'Era la última palabra de la lista.',
  noneMissed: '¡No has fallado ninguna!',
  madeUp: 'Falladas al principio y acertadas después:',
  youMissed: 'Has fallado:',
  playMissed: (words) => `Repetir ${count(words, 'palabra fallada', 'palabras falladas')}`,
  startAgain: 'Reiniciar la lista',
  score: { wins: 'Ganadas', losses: 'Perdidas', streak: 'Racha', misses: 'Media de fallos' },
  mixed: (title, others) => `${title} + ${count(others, 'lista', 'listas')}`,
  blank: 'hueco',
  space: 'espacio',
  times: (times) => count(times, 'vez', 'veces'),
  notInWord: 'no está en la palabra',
  notTheWord: 'no es la palabra',
  newWord: (letters) => `Nueva palabra, ${count(letters, 'letra', 'letras')}`,
  livesLeft: (lives) => count(lives, 'vida restante', 'vidas restantes'),
}
