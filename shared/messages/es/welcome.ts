import type { Messages } from '../messages'

/** The card that greets a new player. */
export const welcome: Messages['welcome'] = {
  title: '¡Hola! ¿Quién va a jugar?',
  names: {
    young: 'Primeras lecturas',
    learner: 'Aprender un idioma',
    class: 'Una clase',
    games: 'Juegos de palabras',
    own: 'Abrir mi propia lista',
  },
  notes: {
    young: 'Imágenes, minúsculas y cinco palabras cada vez',
    class: 'Para adivinar en grupo en una pantalla grande',
    games: 'El juego clásico, con su horca',
    own: 'Un documento, una hoja de cálculo o un archivo de texto',
  },
  languageToLearn: 'Idioma que quieres aprender',
  later: 'Puedes cambiarlo todo más tarde. Pulsa Esc para omitirlo.',
  moreLanguages: 'En la biblioteca hay más temas e idiomas.',
  otherLanguage: 'Elegir otro idioma',
  inTeams: 'Una clase también puede jugar por equipos.',
  setUpTeams: 'Formar equipos',
}
