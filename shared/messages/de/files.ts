import type { FileProblem, ForeignKind } from '../../import/word-list'
import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('de')

const foreign: Record<ForeignKind, string> = {
  'apple-iwork':
    'ist ein Pages-, Numbers- oder Keynote-Dokument. Wähle „Ablage“ > „Exportieren“ und dann Word, Excel oder PDF.',
  slides:
    'ist eine Präsentation in einem Format, das nicht gelesen werden kann. Wähle „Speichern unter“ und dann PowerPoint (.pptx) oder PDF.',
  document:
    'ist ein Dokument in einem Format, das nicht gelesen werden kann. Öffne es in seinem Programm und speichere es als .docx, .xlsx oder PDF, oder kopiere die Wörter in eine neue Liste.',
  shortcut:
    'ist nur ein Link zu einem Dokument im Web. Öffne es im Browser und lade es als .docx, .xlsx oder PDF herunter.',
  encrypted: 'ist mit einem Passwort geschützt. Speichere eine Kopie ohne Passwort und öffne diese.',
  'scanned-pdf':
    'ist ein Scan: Die Seiten sind Bilder ohne Text. Öffne das Originaldokument oder tippe die Wörter in eine neue Liste.',
  'locked-pdf':
    'ist eine PDF-Datei mit Passwortschutz. Öffne sie mit dem Passwort, drucke sie in eine neue PDF-Datei und öffne diese.',
  'garbled-pdf':
    'ist eine PDF-Datei, deren Schriften nicht angeben, welche Buchstaben sie zeigen. Öffne das Originaldokument, oder kopiere oder tippe die Wörter in eine neue Liste.',
  picture: 'ist ein Bild, kein Text. Schreibe die Wörter in eine Textdatei (.txt), eines pro Zeile.',
  archive: 'ist ein Archiv, etwa eine ZIP-Datei. Entpacke es und öffne die Wortliste darin.',
  binary: 'ist keine Textdatei. Speichere deine Wörter als reinen Text (.txt), CSV, .xlsx oder .docx.',
}

function cause(problem: FileProblem): string {
  switch (problem.code) {
    case 'not-found':
      return 'wurde nicht gefunden. Prüfe den Namen und ob das Laufwerk angeschlossen ist.'
    case 'no-permission':
      return 'kann nicht gelesen werden: Dir fehlt die Berechtigung. Kopiere die Datei in einen deiner Ordner.'
    case 'not-a-file':
      return 'ist keine Datei. Wähle eine Wortliste, etwa eine .txt-Datei.'
    case 'out-of-reach':
      return 'ist nicht erreichbar. Prüfe, ob Laufwerk, Netzwerk oder Cloud-Ordner verbunden sind, und versuche es noch einmal.'
    case 'unreadable':
      return 'kann nicht gelesen werden. Schließe alle Programme, die die Datei verwenden, und versuche es noch einmal.'
    case 'empty-file':
      return 'ist leer. Schreibe in jede Zeile ein Wort oder einen Ausdruck und speichere die Datei erneut.'
    case 'no-words':
      return 'enthält keine Wörter zum Raten. Schreibe in jede Zeile ein Wort oder einen Ausdruck und speichere die Datei erneut.'
    case 'too-large':
      return 'ist größer als die erlaubten 64\u00a0MiB (bei gepackten Formaten entpackt). Speichere die Datei ohne Bilder und Töne oder teile sie in kleinere auf.'
    case 'long-program':
      return 'ist ein Programm mit mehr als 8\u00a0MiB. Speichere seine Liste als JSON oder reinen Text (.txt) und öffne diese.'
    case 'damaged':
      return 'ist beschädigt oder unvollständig. Lade die Datei erneut herunter oder speichere sie im ursprünglichen Programm neu.'
    case 'broken-xml':
      return `enthält fehlerhaftes XML in Zeile ${problem.line}. Korrigiere die Zeile oder exportiere die Datei erneut.`
    case 'broken-csv':
      return `enthält fehlerhaftes CSV in Zeile ${problem.line}: Ein Anführungszeichen ist zu viel oder wird nicht geschlossen. Korrigiere die Zeile.`
    case 'broken-data':
      return `enthält einen Fehler in Zeile ${problem.line}: Vielleicht fehlt ein Komma, eine Klammer oder ein Anführungszeichen. Korrigiere die Zeile.`
    case 'huge-line':
      return `enthält eine riesige Zeile (Zeile ${problem.line}), in der nichts die Wörter trennt. Schreibe in jede Zeile ein Wort oder einen Ausdruck und speichere die Datei erneut.`
    case 'foreign':
      return foreign[problem.kind]
  }
}

export const files: Messages['files'] = {
  problem: (problem, name) => `„${name}“ ${cause(problem)}`,
  words: (words) => count(words, 'Wort', 'Wörter'),
  line: (line) => `Zeile ${line}`,
  more: (rest) => `und ${rest.toLocaleString('de')} mehr`,
  reading: 'Wortliste wird gelesen\u00a0…',
  dropHere: 'Wortliste zum Spielen hier ablegen',
  notDropped: 'Das ist keine Datei auf diesem Computer. Speichere sie zuerst und ziehe sie dann hierher.',
  reloaded: (title) => `Die Liste „${title}“ wurde geändert. Ab der nächsten Runde gelten die neuen Wörter.`,
  language: 'Sprache',
  accents: 'Akzente',
  accentRules: { relaxed: 'Locker: e findet é', strict: 'Streng: e ist nicht é' },
  wordFiles: 'Wortlisten',
  allFiles: 'Alle Dateien',
  chooseFiles: 'Wortlisten öffnen',
  chooseFolder: 'Ordner mit Wortlisten hinzufügen',
  saveAs: 'Speichern unter',
  listGone: 'Die Wortliste ist nicht mehr da. Wähle eine andere aus der Bibliothek.',
  fallback: (title) => `Stattdessen spielst du „${title}“.`,
}
