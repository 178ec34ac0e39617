import type { FileProblem, ForeignKind } from '../../import/word-list'
import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('es')

const foreign: Record<ForeignKind, string> = {
  'apple-iwork':
    'es un documento de Pages, Numbers o Keynote. Elige Archivo > Exportar a y luego Word, Excel o PDF.',
  slides:
    'es una presentación en un formato que no se puede leer. Elige Guardar como y luego PowerPoint (.pptx) o PDF.',
  document:
    'es un documento en un formato que no se puede leer. Ábrelo en su programa y guárdalo como .docx, .xlsx o PDF, o copia sus palabras en una lista nueva.',
  shortcut:
    'es solo un enlace a un documento en la web. Ábrelo en un navegador y descárgalo como .docx, .xlsx o PDF.',
  encrypted: 'tiene contraseña. Guarda una copia sin contraseña y ábrela.',
  'scanned-pdf':
    'es un documento escaneado: sus páginas son imágenes, sin texto. Abre el documento original o escribe sus palabras en una lista nueva.',
  'locked-pdf':
    'es un PDF protegido con contraseña. Ábrelo con la contraseña, imprímelo como un PDF nuevo y abre ese.',
  'garbled-pdf':
    'es un PDF cuyas fuentes no indican qué letras muestran. Abre el documento original, o copia o escribe sus palabras en una lista nueva.',
  picture: 'es una imagen, no un texto. Escribe sus palabras en un archivo de texto (.txt), una por línea.',
  archive: 'es un archivo comprimido, como un zip. Descomprímelo y abre el archivo de palabras que contiene.',
  binary: 'no es un archivo de texto. Guarda tus palabras como texto sin formato (.txt), CSV, .xlsx o .docx.',
}

function cause(problem: FileProblem): string {
  switch (problem.code) {
    case 'not-found':
      return 'no se encuentra. Comprueba el nombre y que su unidad esté conectada.'
    case 'no-permission':
      return 'no se puede leer: no tienes permiso. Cópialo en una de tus carpetas.'
    case 'not-a-file':
      return 'no es un archivo. Elige un archivo de palabras, por ejemplo un .txt.'
    case 'out-of-reach':
      return 'no está accesible. Comprueba que su unidad, red o carpeta en la nube esté conectada y vuelve a intentarlo.'
    case 'unreadable':
      return 'no se puede leer. Cierra los programas que lo estén usando y vuelve a intentarlo.'
    case 'empty-file':
      return 'está vacío. Escribe una palabra o frase por línea y vuelve a guardarlo.'
    case 'no-words':
      return 'no tiene palabras que adivinar. Escribe una palabra o frase por línea y vuelve a guardarlo.'
    case 'too-large':
      return 'supera el límite de 64 MiB (una vez descomprimido, si está comprimido). Guárdalo sin imágenes ni sonidos, o divídelo en archivos más pequeños.'
    case 'long-program':
      return 'es un programa de más de 8 MiB. Guarda su lista como JSON o texto sin formato (.txt) y ábrela.'
    case 'damaged':
      return 'está dañado o incompleto. Vuelve a descargarlo o a guardarlo desde el programa que lo creó.'
    case 'broken-xml':
      return `tiene un error de XML en la línea ${problem.line}. Corrígela o vuelve a exportar el archivo.`
    case 'broken-csv':
      return `tiene un error de CSV en la línea ${problem.line}: hay comillas sueltas o sin cerrar. Corrige esa línea.`
    case 'broken-data':
      return `tiene un error en la línea ${problem.line}: puede que falte una coma, un corchete o unas comillas. Corrige esa línea.`
    case 'huge-line':
      return `tiene una línea enorme (la ${problem.line}) sin nada que separe sus palabras. Escribe una palabra o frase por línea y vuelve a guardarlo.`
    case 'foreign':
      return foreign[problem.kind]
  }
}

export const files: Messages['files'] = {
  problem: (problem, name) => `«${name}» ${cause(problem)}`,
  words: (words) => count(words, 'palabra', 'palabras'),
  line: (line) => `Línea ${line}`,
  more: (rest) => `y ${rest.toLocaleString('es')} más`,
  reading: 'Leyendo el archivo…',
  dropHere: 'Suelta un archivo de palabras para jugar',
  notDropped: 'Eso no es un archivo de este equipo. Guárdalo primero y luego suéltalo aquí.',
  reloaded: (title) => `«${title}» ha cambiado en el disco. La próxima ronda usará las palabras nuevas.`,
  language: 'Idioma',
  accents: 'Tildes',
  accentRules: { relaxed: 'Flexible: e vale por é', strict: 'Estricto: e no es é' },
  wordFiles: 'Archivos de palabras',
  allFiles: 'Todos los archivos',
  chooseFiles: 'Abrir archivos de palabras',
  chooseFolder: 'Añadir una carpeta de archivos de palabras',
  saveAs: 'Guardar como',
  listGone: 'La lista de palabras ya no está. Elige otra en la biblioteca.',
  fallback: (title) => `En su lugar se usa «${title}».`,
}
