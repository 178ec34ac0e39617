import { expect, it } from 'vitest'
import { dictated, textForVoice } from '../../../../../shared/letters/speech/parts'

it.each([
  ['en', 'flour', 'We bake with flour.', 'flour. We bake with flour. flour'],
  ['en', 'flower', 'A bee sat on the ___', 'flower. A bee sat on the flower. flower'],
  ['en', 'bake', 'She bakes bread!', 'bake. She bakes bread! bake'],
  ['fr', 'la chèvre', 'Une ___ mange du foin.', 'la chèvre. Une chèvre mange du foin. la chèvre'],
  ['fr', 'l’eau', 'Je bois de l’___.', 'l’eau. Je bois de l’eau. l’eau'],
  ['fr', 'la mer', 'Je vois ___ au loin.', 'la mer. Je vois la mer au loin. la mer'],
  ['ja', '橋', '橋を渡ります。', '橋. 橋を渡ります。 橋'],
  ['en', 'flour', 'Ground wheat, for baking', 'flour'],
  ['fr', 'le train', 'the train', 'le train'],
  ['fr', 'la note', 'note, mark, grade', 'la note'],
  ['en', 'cat', '🐈', 'cat'],
  ['en', 'remind sb of sth', undefined, 'remind somebody of something'],
  ['en', 'pull sb’s leg', undefined, 'pull somebody’s leg'],
  ['de', 'jdm. etw. geben', undefined, 'jemandem etwas geben'],
  ['fr', 'donner qch à qn', undefined, "donner quelque chose à quelqu'un"],
  ['en', 'Sb', undefined, 'Sb'],
])('in %s dictates %j with the clue %j as %j', (language, word, clue, said) =>
  expect(textForVoice(dictated({ word, clue }, language), language)).toBe(said),
)

it('tells the word from its sentence', () => {
  const parts = dictated({ word: 'flour', clue: 'We bake with flour.' }, 'en')
  expect(parts.map(({ kind }) => kind)).toEqual(['word', 'text', 'word'])
})
