import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('de')

export const play: Messages['play'] = {
  typeHere: 'Buchstaben eingeben',
  invitation: 'Tippe einen Buchstaben, um zu beginnen.',
  keyboard: 'Buchstaben',
  clue: 'Hinweis',
  right: 'Richtig',
  wrong: 'Falsch',
  refusal: {
    over: 'Die Runde ist vorbei. Weiter mit der Eingabetaste.',
    repeat: 'Buchstabe schon geraten!',
    'not-a-letter': 'Tippe immer nur einen Buchstaben.',
    'other-script': 'Der Buchstabe gehört zu einem anderen Alphabet. Prüfe dein Tastaturlayout.',
    'last-life': 'Ein Joker darf nicht dein letztes Leben kosten.',
  },
  wordRepeated: 'Wort schon geraten!',
  noLetters: 'Gib mindestens einen Buchstaben ein.',
  hint: 'Joker',
  hintCost: 'Zeigt einen Buchstaben, kostet ein Leben',
  showClue: 'Hinweis zeigen',
  guessWord: 'Wort raten',
  guessWordCost: 'Falsch raten kostet ein Leben.',
  yourGuess: 'Deine Lösung',
  guess: 'Raten',
  erase: 'Löschen',
  giveUp: 'Aufgeben',
  pause: 'Pause',
  resume: 'Fortsetzen',
  paused: 'Die Zeit ist angehalten. Rate einen Buchstaben, dann geht es weiter.',
  timeUp: 'Die Zeit ist um.',
  won: 'Gewonnen!',
  lost: 'Nächstes Mal klappt’s!',
  wordWas: 'Das Wort war:',
  alsoRight: 'Auch richtig:',
  guessedWith: (incorrect) =>
    incorrect === 0
      ? 'Du hast es ohne Fehler erraten'
      : `Du hast es mit ${count(incorrect, 'Fehler', 'Fehlern')} erraten`,
  next: 'Nächstes Wort',
  playedThrough: 'Das war das letzte Wort der Liste.',
  noneMissed: 'Du hast alle erraten!',
  madeUp: 'Erst nicht gewusst, dann erraten:',
  youMissed: 'Nicht erraten:',
  playMissed: (words) => `${count(words, 'Wort', 'Wörter')} wiederholen`,
  startAgain: 'Liste neu starten',
  score: { wins: 'Siege', losses: 'Niederlagen', streak: 'Serie', misses: 'Fehlerschnitt' },
  mixed: (title, others) => `${title} + ${others} weitere`,
  blank: 'Lücke',
  space: 'Leerzeichen',
  times: (times) => `${times}-mal`,
  notInWord: 'nicht im Wort',
  notTheWord: 'nicht das gesuchte Wort',
  newWord: (letters) => `Neues Wort, ${count(letters, 'Buchstabe', 'Buchstaben')}`,
  livesLeft: (lives) => `${count(lives, 'Leben', 'Leben')} übrig`,
}
