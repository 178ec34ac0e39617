import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('de')

/** The report of who knows which word. */
export const report: Messages['report'] = {
  title: 'Bericht',
  none: 'Sobald jemand eine Runde beendet hat, steht hier, wer welches Wort kann.',
  reading: 'Die Runden werden gelesen\u00a0…',
  section: 'Abschnitt',
  allSections: 'Alle Abschnitte',
  noSection: 'Übrige Wörter',
  className: 'Klasse',
  everyone: 'Alle',
  dates: 'Zeitraum',
  first: 'Von',
  last: 'Bis',
  player: 'Name',
  grid: 'Spieler und Wörter',
  noRounds: 'Zu dieser Auswahl wurde keine Runde gespielt.',
  mostMissed: 'Am häufigsten nicht erraten',
  noneMissed: 'Niemand hat Fehlerwörter.',
  makeList: 'Übungsliste erstellen',
  play: 'Spielen',
  back: 'Zurück zur Tabelle',
  more: 'Frühere Runden zeigen',
  periods: {
    always: 'Gesamte Zeit',
    today: 'Heute',
    week: 'Letzte 7 Tage',
    month: 'Letzte 30 Tage',
    between: 'Tage wählen',
  },
  standings: {
    known: 'Sicher',
    shaky: 'Unsicher',
    missed: 'Nicht erraten',
    notMet: 'Nicht gespielt',
  },
  meanings: {
    known: 'Mühelos oder zweimal in Folge erraten',
    shaky: 'Knapp erraten oder erst einmal seit einer Niederlage',
    missed: 'Beim letzten Mal nicht erraten',
    notMet: 'Kam noch nicht vor',
  },
  caveats: {
    outOfReach: 'Diese Liste ist nicht erreichbar, daher stehen hier nur die gespielten Wörter.',
    onlyMet: 'Diese Liste ist lang, daher stehen hier nur die gespielten Wörter.',
    tooMany:
      'Es sind zu viele Wörter. Diese fallen am schwersten; die übrigen zeigt eine Liste, ein Abschnitt oder ein kürzerer Zeitraum.',
  },
  missedBy: (players) => `von ${count(players, 'Person', 'Personen')} nicht erraten`,
  knows: (known, words) => `kann ${known} von ${count(words, 'Wort', 'Wörtern')}`,
  practiceTitle: (list) => `${list} – Übung`,
  made: (title) => `„${title}“ steht jetzt unter „Meine Listen“.`,
  historyOf: (name) => `Verlauf von ${name}`,
}
