import { counter } from '../plural'
import type { Messages } from '../shape'

const count = counter('de')

export const daily: Messages['daily'] = {
  calendar: 'Kalender',
  language: 'Sprache des Wortes',
  played: 'Gespielt',
  won: 'Gewonnen',
  streak: 'Tage in Folge',
  bestStreak: 'Beste Serie',
  inARow: (days) => `${count(days, 'Tag', 'Tage')} in Folge`,
  par: (par) => `Par ${par}`,
  againstPar: (over) => (over === 0 ? 'Genau Par' : `${Math.abs(over)} ${over < 0 ? 'unter' : 'über'} Par`),
  aboutPar: 'Par sind die Fehler des Computers beim selben Wort. Ein Joker zählt als Fehler.',
  nextIn: (time) => `Nächstes Wort in ${time}`,
  isReady: 'Das heutige Wort wartet.',
  playToday: 'Heutiges Wort spielen',
  playPast: 'Diesen Tag spielen',
  goOn: 'Dieses Wort beenden',
  finishFirst: (date) => `Erst den ${date} beenden`,
  notForStreak: 'Vergangene Tage zählen nicht für die Serie.',
  earlier: 'Voriger Monat',
  later: 'Nächster Monat',
  spread: 'Fehler pro Wort',
  lost: 'Verloren',
  wonWith: (misses) => `Gewonnen mit ${count(misses, 'Fehler', 'Fehlern')}`,
  playedLater: 'Später gespielt',
  parOrBetter: 'Par oder besser',
  notPlayed: 'Nicht gespielt',
  begun: 'Begonnen',
  noResult: 'Kein Ergebnis',
}
