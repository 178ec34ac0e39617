import type { Messages } from '../shape'

export const speech: Messages['speech'] = {
  setting: 'Palabras en voz alta',
  speeds: { normal: 'Sí', slow: 'Despacio', off: 'No' },
  hearWord: 'Escuchar la palabra',
  hearClue: 'Escuchar la pista',
  noVoice: (language) => `Este equipo no tiene voz en ${language}.`,
  noLanguage:
    'No se conoce el idioma de esta lista, así que no se puede leer en voz alta. Edítala para elegir uno.',
  addVoice: {
    windows: 'Añade una en Configuración > Hora e idioma > Voz > Agregar voces y vuelve a abrir el juego.',
    mac: 'Añade una en Ajustes del Sistema > Accesibilidad > Contenido leído > Voz del sistema y vuelve a abrir el juego.',
    linux: 'Instala speech-dispatcher y espeak-ng, o una voz para este idioma, y vuelve a abrir el juego.',
  },
}
