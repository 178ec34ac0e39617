import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('de')

export const sets: Messages['sets'] = {
  path: (done, size) => `${done} von ${count(size, 'Wort', 'Wörtern')} gespielt`,
  seeStars: 'Sterne ansehen',
  stars: (stars) => `${stars} von 3 Sternen`,
  praise: { 1: 'Geschafft!', 2: 'Gut gemacht!', 3: 'Großartig!' },
  guessed: (won, size) => `${won} von ${count(size, 'Wort', 'Wörtern')} erraten.`,
  words: 'Die Wörter dieser Etappe',
  won: 'erraten',
  missed: 'nicht erraten',
  another: 'Noch eine Etappe',
}

export const direction: Messages['direction'] = {
  open: 'Richtung',
  names: { usual: 'Hinweis zu Wort', reversed: 'Wort zu Hinweis', mixed: 'Gemischt' },
  about: {
    usual: 'Der Hinweis wird gezeigt, das Wort geraten.',
    reversed: 'Das Wort wird gezeigt, sein Hinweis geraten.',
    mixed: 'Mal wird das Wort geraten, mal sein Hinweis.',
  },
  clueLanguage: 'Sprache der Hinweise',
  staysUsual: 'Ein Wort mit Bild, mit langem oder ohne Hinweis bleibt in der üblichen Richtung.',
  cannot:
    'Diese Liste geht nur in eine Richtung. Zum Raten muss ein Hinweis aus wenigen Wörtern bestehen, etwa einer Übersetzung.',
}
