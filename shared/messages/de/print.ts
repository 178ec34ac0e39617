import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('de')

/** The Print dialog and its worksheets. */
export const print: Messages['print'] = {
  title: 'Drucken',
  savePdf: 'Als PDF speichern\u00a0…',
  sheet: 'Arbeitsblatt',
  preview: 'Vorschau',
  paper: 'Papier',
  words: 'Wörter',
  wholeList: 'Aus der Liste',
  missedBy: (name) => `Fehlerwörter von ${name}`,
  which: (words) => `Es gibt ${count(words, 'Wort', 'Wörter')}. Welche?`,
  atRandom: 'Zufällig',
  inOrder: 'Der Reihe nach',
  howMany: 'Wie viele',
  first: 'Ab Wort',
  pickAgain: 'Andere ziehen',
  shuffle: 'Mischen',
  key: 'Lösungen',
  nameLine: 'Zeile für Name und Datum',
  name: 'Name',
  date: 'Datum',
  version: (number) => `Fassung ${number}`,
  reading: 'Die Wörter werden gelesen\u00a0…',
  noWords: 'Es gibt keine Wörter zum Drucken. Öffne eine Liste oder wähle einen Abschnitt.',
  noneMissed: 'Diese Person hat hier keine Fehlerwörter.',
  noClues:
    'Dieses Blatt braucht Hinweise, und diese Wörter haben keine. Ergänze Hinweise in der Liste oder wähle ein anderes Blatt.',
  noneFit: 'Diese Wörter passen nicht in dieses Rätsel. Wähle andere Wörter oder ein anderes Blatt.',
  leftOut: {
    'no-clue': (words) => `Ohne Hinweis und deshalb weggelassen: ${words}`,
    'too-short': (words) => `Zu kurz und deshalb weggelassen: ${words}`,
    'too-long': (words) => `Zu lang und deshalb weggelassen: ${words}`,
    'no-room': (words) => `Kein Platz für: ${words}`,
    repeated: (words) => `Doppelt und deshalb weggelassen: ${words}`,
  },
  level: 'Richtung der Wörter',
  levels: { easy: 'Waagerecht und senkrecht', medium: 'Auch schräg', hard: 'Auch rückwärts' },
  sent: 'An den Drucker gesendet.',
  cannotSave:
    'Das PDF konnte nicht gespeichert werden: Der Ordner ist schreibgeschützt, das Laufwerk ist voll oder die Datei ist in einem anderen Programm geöffnet. Versuche einen anderen Ordner oder Namen.',
  problems: {
    'no-printer':
      'Es wurde kein Drucker gefunden. Richte in den Systemeinstellungen einen ein, oder speichere ein PDF und drucke es woanders.',
    failed:
      'Das Drucken ist fehlgeschlagen. Prüfe, ob der Drucker eingeschaltet und verbunden ist, oder speichere ein PDF.',
  },
  kinds: {
    lookCover: 'Ansehen, abdecken, schreiben, prüfen',
    missing: 'Fehlende Buchstaben',
    matching: 'Wort und Hinweis verbinden',
    wordSearch: 'Suchsel',
    crossword: 'Kreuzworträtsel',
    cards: 'Karten zum Ausschneiden',
  },
  tasks: {
    lookCover: 'Sieh dir das Wort an und sprich es. Decke es ab, schreibe es und hake ab, wenn es stimmt.',
    missing: 'Ergänze die fehlenden Buchstaben. Schreibe dann das ganze Wort.',
    matching: 'Ziehe eine Linie von jedem Wort zu seinem Hinweis.',
    wordSearch: 'Finde diese Wörter im Gitter und kreise sie ein.',
    crossword: 'Löse das Rätsel. Schreibe in jedes Kästchen einen Buchstaben.',
    cards: 'Schneide an den gestrichelten Linien entlang.',
  },
  look: 'Ansehen',
  write: 'Abdecken und schreiben',
  across: 'Waagerecht',
  down: 'Senkrecht',
}
