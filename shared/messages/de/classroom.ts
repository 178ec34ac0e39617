import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('de')

export const classroom: Messages['classroom'] = {
  list: 'Liste',
  sectionsOf: (title) => `Abschnitte von ${title}`,
  tickAll: 'Alle wählen',
  tickNone: 'Alle abwählen',
  allWords: 'Alle Wörter',
  membersOf: (team) => `Mitglieder von ${team}`,
  dealClass: 'Klasse zum Aufteilen',
  everyone: 'Alle Spieler',
  deal: 'Teams auslosen',
  clearMembers: 'Teams leeren',
  solvedBy: (team) => `Gelöst von ${team}!`,
  solved: 'Gelöst!',
  unsolved: 'Diesmal nicht!',
  solvedWith: (incorrect) => `Gefunden mit ${count(incorrect, 'Fehler', 'Fehlern')}`,
  lastLife: 'Ein Joker darf nicht das letzte Leben kosten.',
}

export const mixes: Messages['mixes'] = {
  title: 'Mischungen',
  newMix: 'Neue Mischung',
  name: 'Name der Mischung',
  lists: 'Listen',
  count: (lists) => count(lists, 'Liste', 'Listen'),
  ticked: (lists) => `${count(lists, 'Liste', 'Listen')} gewählt`,
  save: 'Mischung speichern',
  delete: (name) => `Mischung ${name} löschen`,
  problem: {
    'no-name': 'Gib der Mischung einen Namen.',
    'name-taken': 'Eine andere Mischung heißt schon so. Wähle einen anderen Namen.',
    'too-few': 'Wähle mindestens zwei Listen.',
  },
}

export const lock: Messages['lock'] = {
  title: 'Auf Listen beschränken',
  locked: 'Gesperrt',
  about: 'Ohne die PIN kann die Klasse nur die gewählten Listen spielen und auswählen, wer spielt.',
  noSecurity:
    'Die Sperre hält die Klasse bei der Sache. Sicherheit bietet sie nicht: Wer an die Dateien dieses Computers kommt, kann sie entfernen.',
  pin: 'PIN-Code',
  newPin: 'Neue PIN (optional)',
  pinAgain: 'PIN wiederholen',
  lock: 'Sperren',
  remove: 'Sperre aufheben',
  noLists: 'Wähle mindestens eine Liste.',
  badPin: (fewest, most) => `Eine PIN hat ${fewest} bis ${most} Ziffern.`,
  differ: 'Die beiden PINs sind verschieden. Gib sie noch einmal ein.',
  isOn: (lists) => `Auf ${count(lists, 'Liste', 'Listen')} beschränkt.`,
  isOff: 'Die Sperre ist aufgehoben.',
  ask: 'Nur mit der PIN der Lehrkraft',
  wrong: 'Das ist nicht die PIN.',
  goOn: 'Weiter',
  forgot: 'PIN vergessen?',
  whereToClear:
    'Das Fenster, das nach ihr fragt, kann den Datenordner zeigen. Schließe Hangman und lösche dort den Ordner „lock“. Sonst geht nichts verloren.',
  howToClear:
    'Öffne den Datenordner, schließe Hangman und lösche dort den Ordner „lock“. Listen, Spieler und Ergebnisse bleiben erhalten.',
  showFolder: 'Datenordner zeigen',
}
