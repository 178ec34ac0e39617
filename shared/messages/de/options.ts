import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('de')

export const settings: Messages['settings'] = {
  title: 'Einstellungen',
  scene: 'Motiv',
  scenes: { gallows: 'Galgen', snowman: 'Schneemann', balloons: 'Ballons', hearts: 'Herzen' },
  sound: 'Ton',
  lives: 'Leben',
  listsOwn: 'Wie in der Liste',
  clue: 'Hinweis zeigen',
  clues: { always: 'Immer', request: 'Auf Wunsch', never: 'Nie' },
  setSize: 'Wörter pro Etappe',
  noEnd: 'Ohne Ende',
  timer: 'Zeitlimit',
  on: 'An',
  off: 'Aus',
  seconds: (seconds) => count(seconds, 'Sekunde', 'Sekunden'),
  difficulty: 'Schwierigkeit',
  difficulties: { all: 'Alle', easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  difficultyNote: (words) =>
    `Die Schwierigkeit gilt für Listen ab ${words} Wörtern. Schwere Wörter kosten mehr Fehlversuche.`,
  noneThatHard: 'Diese Liste hat keine Wörter dieser Schwierigkeit, daher werden alle gespielt.',
  nextRound: 'Leben, Zeitlimit und Schwierigkeit ändern sich ab dem nächsten Wort.',
  letterCase: 'Buchstaben auf den Tasten',
  letterCases: { upper: 'Groß', lower: 'Klein' },
  keyOrder: 'Reihenfolge der Tasten',
  keyOrders: { alphabet: 'Alphabetisch', keyboard: 'Tastatur' },
  theme: 'Design',
  themes: { system: 'System', light: 'Papier', dark: 'Tafel' },
  zoom: 'Zoom',
  language: 'Sprache',
  systemLanguage: 'Systemsprache',
}

export const statistics: Messages['statistics'] = {
  title: 'Statistik',
  list: 'Liste',
  allLists: 'Alle Listen',
  none: 'Spiele eine Runde zu Ende, dann erscheint sie hier.',
  rounds: 'Runden',
  winRate: 'Siegquote',
  bestStreak: 'Beste Serie',
  chart: 'Fehler pro Runde',
  won: 'Gewonnen',
  lost: 'Verloren',
  mostMissed: 'Am häufigsten nicht erraten',
  timesLost: (times) => `${times.toLocaleString('de')}-mal verloren`,
  export: 'CSV exportieren\u00a0…',
  reset: 'Zurücksetzen',
  resetQuestion:
    'Die ganze Statistik und deinen Lernstand zurücksetzen? Deine Listen bleiben erhalten, und du kannst es rückgängig machen.',
  resetAll: 'Alles zurücksetzen',
  wasReset: 'Die Statistik wurde zurückgesetzt.',
  undoReset: 'Wiederherstellen',
  setAside: (date, rounds) => `Zurückgesetzt am ${date}: ${count(rounds, 'Runde', 'Runden')} beiseitegelegt`,
  notReset:
    'Nichts wurde zurückgesetzt, weil Hangman in seinem Datenordner nicht speichern kann. Prüfe, ob auf dem Laufwerk Platz ist.',
  notRestored:
    'Das ließ sich nicht rückgängig machen, weil Hangman in seinem Datenordner nicht speichern kann. Nichts ist verloren: Versuche es später in der Statistik noch einmal.',
  columns: {
    date: 'Datum',
    list: 'Liste',
    word: 'Wort',
    result: 'Ergebnis',
    misses: 'Fehler',
    lives: 'Leben',
    typed: 'Getippt',
  },
}
