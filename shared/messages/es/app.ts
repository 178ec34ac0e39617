import type { Messages } from '../shape'

export const app: Messages['app'] = {
  close: 'Cerrar',
  cancel: 'Cancelar',
  play: 'Jugar',
  dismiss: 'Cerrar el aviso',
  saved: 'Guardado.',
  storage: {
    restored: 'Algunos datos guardados estaban dañados. Se han apartado y se usa la última copia válida.',
    'set-aside':
      'Algunos datos guardados estaban dañados y no había copia válida. Se han apartado en la carpeta de datos.',
    newer:
      'Tus datos son de una versión más reciente de Hangman y no se modificarán. Puedes jugar, pero el progreso no se guardará hasta que actualices.',
    'cannot-write':
      'No se puede guardar el progreso: el disco está lleno o es de solo lectura. Puedes seguir jugando; se guardará cuando el disco lo permita.',
  },
  writeProblem: {
    'changed-on-disk':
      'Otro programa cambió esta lista mientras la editabas. Guarda tu versión como copia para conservar las dos.',
    'cannot-write':
      'No se pudo guardar: el disco está lleno o es de solo lectura. Libera espacio y vuelve a intentarlo.',
    'cannot-read': 'No se pudo leer la lista. Intenta jugar con ella para ver el motivo.',
  },
  help: 'Cómo jugar',
  rules: [
    'Escribe una letra o tócala en la pantalla. Si aciertas, aparece en todas sus posiciones.',
    'Fallar una letra o una palabra cuesta una vida. Repetir no cuesta nada.',
    'El comodín muestra una letra a cambio de una vida, pero nunca te quita la última.',
    'Para jugar con tus palabras, abre un archivo, arrástralo a la ventana o crea una lista.',
  ],
  shortcuts: 'Atajos de teclado',
  keys: { control: 'Ctrl', shift: 'Mayús', enter: 'Intro', escape: 'Esc' },
  escape: 'Cerrar un diálogo o salir de pantalla completa',
  version: (version) => `Versión ${version}`,
  about:
    'El juego del ahorcado con cualquier lista de palabras, en cualquier idioma. Funciona sin conexión y no envía ningún dato.',
  credits:
    'Licencia MIT. Tipografías: Andika y Didact Gothic. Diccionarios: SCOWL y wordfreq. Nombres de las imágenes: Unicode CLDR. Las demás listas, las pistas y las traducciones las escribió un modelo de IA.',
}

export const menu: Messages['menu'] = {
  file: '&Archivo',
  edit: '&Edición',
  game: '&Juego',
  view: '&Ver',
  window: 'Ventana',
  help: 'Ay&uda',
  commands: {
    open: 'Abrir…',
    newList: 'Nueva lista…',
    library: 'Biblioteca',
    print: 'Imprimir…',
    players: 'Jugadores…',
    modes: 'Modos de juego…',
    guessWord: 'Adivinar la palabra…',
    hint: 'Comodín',
    showClue: 'Ver la pista',
    pause: 'Pausar el tiempo',
    giveUp: 'Rendirse',
    review: 'Analizar la ronda',
    undo: 'Deshacer una jugada',
    statistics: 'Estadísticas',
    report: 'Informe',
    settings: 'Ajustes…',
    readWord: 'Leer la palabra',
    readClue: 'Leer la pista',
    readMisses: 'Leer los fallos',
    readLives: 'Leer las vidas',
    zoomIn: 'Ampliar',
    zoomOut: 'Reducir',
    zoomReset: 'Tamaño real',
    help: 'Cómo jugar',
    about: 'Acerca de Hangman',
  },
  roles: {
    undo: 'Deshacer',
    redo: 'Rehacer',
    cut: 'Cortar',
    copy: 'Copiar',
    paste: 'Pegar',
    selectAll: 'Seleccionar todo',
    togglefullscreen: 'Pantalla completa',
    close: 'Cerrar ventana',
    quit: 'Salir de Hangman',
    services: 'Servicios',
    hide: 'Ocultar Hangman',
    hideOthers: 'Ocultar otros',
    unhide: 'Mostrar todo',
    minimize: 'Minimizar',
    zoom: 'Zoom',
    front: 'Traer todo al frente',
  },
}
