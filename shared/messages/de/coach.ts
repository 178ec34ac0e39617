import { counter } from '../plural'
import type { Messages } from '../shape'

const count = counter('de')

export const coach: Messages['coach'] = {
  setting: 'Analyse und Par',
  review: 'Analyse',
  reviewOf: (word) => `Analyse: ${word}`,
  working: 'Die Züge werden bewertet\u00a0…',
  failed: 'Die Züge ließen sich nicht bewerten. Starte Hangman neu und versuche es noch einmal.',
  choices: {
    sharp: 'Du hast deine Buchstaben sehr gut gewählt',
    fair: 'Du hast deine Buchstaben recht gut gewählt',
    loose: 'Du hast oft wahrscheinlichere Buchstaben ausgelassen',
  },
  fortunes: {
    lucky: ', und das Glück war auf deiner Seite.',
    even: ', und Glück spielte kaum eine Rolle.',
    unlucky: ', und du hattest Pech.',
    clue: ', und dank Hinweis oder Glück lagst du öfter richtig als erwartet.',
    evil: ', und in dieser Spielart hilft kein Glück.',
  },
  noLetters: 'Du hast keinen Buchstaben geraten, also lässt sich Können nicht von Glück trennen.',
  misses: 'Deine Fehler',
  par: 'Par',
  aboutPar: 'Die Fehler des Computers',
  skill: 'Können',
  aboutSkill: 'Deine Buchstaben neben den besten',
  luck: 'Glück',
  aboutLuck: 'Treffer mehr oder weniger als erwartet',
  columns: {
    board: 'Wort',
    fitted: 'Mögliche Wörter',
    guess: 'Dein Zug',
    chance: 'Chance',
    best: 'Bester Buchstabe',
  },
  yours: 'Deiner',
  gaveUp: 'Aufgegeben',
  timeUp: 'Zeit abgelaufen',
  against: {
    dictionary: {
      en: 'Bewertet nach dem englischen Wörterbuch.',
      es: 'Bewertet nach dem spanischen Wörterbuch.',
      fr: 'Bewertet nach dem französischen Wörterbuch.',
      de: 'Bewertet nach dem deutschen Wörterbuch.',
    },
    list: (title) => `Bewertet nach den Wörtern von „${title}“.`,
    shortList: (title) =>
      `Bewertet nach den Wörtern von „${title}“, da es für diese Sprache hier kein Wörterbuch gibt. Der Computer kennt sie auswendig, darum ist Par schwer zu erreichen.`,
    evil: (title) =>
      `Bewertet nach den Wörtern von „${title}“, zwischen denen das Spiel auswich. Par sind die Fehler des Computers in dieser Spielart.`,
    frequency:
      'Nur grob nach der Häufigkeit der Buchstaben bewertet, da es für diese Sprache hier kein Wörterbuch gibt.',
  },
  notes: {
    unlisted: 'Dieses Wort fehlt dort, darum berücksichtigen die Chancen auch andere Wörter.',
    phrase: 'Dieser Ausdruck fehlt dort, darum werden seine Wörter einzeln gezählt und addiert.',
    clue: 'Der Computer sieht keinen Hinweis.',
    hint: 'Ein Joker zählt als Fehler.',
    lookAhead:
      'Der beste Buchstabe ist nicht immer der wahrscheinlichste, sondern der, der am Ende am häufigsten gewinnt.',
  },
  trend: 'Fehler im Vergleich zu Par',
  onAverage: (rounds, misses, par) =>
    `${count(rounds, 'Runde', 'Runden, im Schnitt')}: du ${misses}, Par ${par}.`,
  habits: { early: 'Zu früh geratene Buchstaben', late: 'Zu spät geratene Buchstaben' },
  aboutHabits: {
    early: 'Falsch, als ein anderer viel wahrscheinlicher war.',
    late: 'Die beste Wahl, als du mit einem anderen falsch lagst.',
  },
  noHabits: 'Bisher fällt keiner auf.',
  inRounds: (slips, rounds) => `${slips} von ${rounds} Malen`,
}
