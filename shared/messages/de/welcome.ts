import type { Messages } from '../messages'

/** The card that greets a new player. */
export const welcome: Messages['welcome'] = {
  title: 'Willkommen! Wer spielt?',
  names: {
    young: 'Ein Leseanfänger',
    learner: 'Eine Sprache lernen',
    class: 'Eine Klasse',
    games: 'Wortspiele',
    own: 'Eigene Liste öffnen',
  },
  notes: {
    young: 'Bilder, kleine Buchstaben und je fünf Wörter',
    class: 'Gemeinsam raten am großen Bildschirm',
    games: 'Das klassische Spiel mit dem Galgen',
    own: 'Ein Dokument, eine Tabelle oder eine Textdatei',
  },
  languageToLearn: 'Lernsprache',
  later: 'Alles lässt sich später ändern. Esc überspringt die Auswahl.',
  moreLanguages: 'Die Bibliothek hat weitere Themen und Sprachen.',
  otherLanguage: 'Andere Sprache wählen',
  inTeams: 'Eine Klasse kann auch in Teams spielen.',
  setUpTeams: 'Teams bilden',
}
