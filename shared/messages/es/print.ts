import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('es')

/** The Print dialog and its worksheets. */
export const print: Messages['print'] = {
  title: 'Imprimir',
  savePdf: 'Guardar como PDF…',
  sheet: 'Ficha',
  preview: 'Vista previa',
  paper: 'Papel',
  words: 'Palabras',
  wholeList: 'De la lista',
  missedBy: (name) => `Falladas por ${name}`,
  which: (words) => `Hay ${count(words, 'palabra', 'palabras')}. ¿Cuáles quieres?`,
  atRandom: 'Al azar',
  inOrder: 'En orden',
  howMany: 'Cuántas',
  first: 'Desde la n.º',
  pickAgain: 'Elegir otras',
  shuffle: 'Mezclar',
  key: 'Soluciones',
  nameLine: 'Línea de nombre y fecha',
  name: 'Nombre',
  date: 'Fecha',
  version: (number) => `Versión ${number}`,
  reading: 'Leyendo las palabras…',
  noWords: 'No hay palabras que imprimir. Abre una lista o marca una sección.',
  noneMissed: 'Este jugador no tiene aquí palabras falladas.',
  noClues:
    'Esta ficha necesita pistas y estas palabras no tienen. Añade pistas a la lista o elige otra ficha.',
  noneFit: 'Estas palabras no caben en este pasatiempo. Elige otras palabras u otra ficha.',
  leftOut: {
    'no-clue': (words) => `Se omiten por no tener pista: ${words}`,
    'too-short': (words) => `Se omiten por cortas: ${words}`,
    'too-long': (words) => `Se omiten por largas: ${words}`,
    'no-room': (words) => `No han cabido: ${words}`,
    repeated: (words) => `Se omiten por repetidas: ${words}`,
  },
  level: 'Las palabras van',
  levels: { easy: 'En horizontal y en vertical', medium: 'También en diagonal', hard: 'También al revés' },
  sent: 'Enviado a la impresora.',
  cannotSave:
    'No se pudo guardar el PDF: la carpeta es de solo lectura, el disco está lleno o el archivo está abierto en otro programa. Prueba con otra carpeta u otro nombre.',
  problems: {
    'no-printer':
      'No se encontró ninguna impresora. Añade una en los ajustes del sistema o guarda un PDF para imprimirlo en otro sitio.',
    failed: 'No se pudo imprimir. Comprueba que la impresora está encendida y conectada, o guarda un PDF.',
  },
  kinds: {
    lookCover: 'Mira, tapa, escribe, comprueba',
    missing: 'Letras que faltan',
    matching: 'Une la palabra con su pista',
    wordSearch: 'Sopa de letras',
    crossword: 'Crucigrama',
    cards: 'Tarjetas para recortar',
  },
  tasks: {
    lookCover: 'Mira la palabra y dila. Tápala, escríbela y marca la casilla si está bien.',
    missing: 'Completa las letras que faltan. Después escribe la palabra entera.',
    matching: 'Traza una línea de cada palabra a su pista.',
    wordSearch: 'Busca estas palabras en la cuadrícula y rodéalas.',
    crossword: 'Resuelve las pistas. Escribe una letra en cada casilla.',
    cards: 'Recorta por las líneas discontinuas.',
  },
  look: 'Mira',
  write: 'Tapa y escribe',
  across: 'Horizontales',
  down: 'Verticales',
}
