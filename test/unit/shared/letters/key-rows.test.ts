import { expect, it } from 'vitest'
import { ACCENTS, type Accents } from '../../../../shared/letters/alphabet'
import { keyRows, type KeyLayout } from '../../../../shared/letters/key-rows'
import { keyboardFor } from '../../../../shared/letters/keyboard'
import { LANGUAGES } from '../../../../shared/letters/languages'

function laidOut(
  language: string,
  accents: Accents,
  more: Partial<KeyLayout> = {},
  listLetters: string[] = [],
) {
  const spelling = { language, accents }
  const keys = keyboardFor({ spelling, listLetters, secret: '', seed: 1 })
  const rows = keyRows(keys, { spelling, order: 'alphabet', homeLanguage: 'en', ...more })
  return { keys, rows, drawn: rows.map((row) => row.map((group) => group.join('')).join(' ')) }
}

it('sets out the alphabet in even rows', () => {
  expect(laidOut('en', 'relaxed').drawn).toEqual(['a b c d e f g h i j k l m', 'n o p q r s t u v w x y z'])
})

it('joins strict accents to their plain letters, and breaks no group', () => {
  expect(laidOut('fr', 'strict').drawn).toEqual([
    'aàâæ b cç d eéèêë f',
    'g h iîï j k l m n oôœ p',
    'q r s t uùûü v w x yÿ z',
  ])
})

it('brings an accent that only the list has to its letter, and leaves a letter of its own apart', () => {
  expect(laidOut('en', 'strict', {}, ['é']).drawn[0]).toContain('d eé f')
  expect(laidOut('es', 'strict').drawn.join(' ')).toContain('n ñ oó')
})

it.each([
  ['en', 'en', ['q w e r t y u i o p', 'a s d f g h j k l', 'z x c v b n m']],
  ['en', 'fr', ['a z e r t y u i o p', 'q s d f g h j k l m', 'w x c v b n']],
  ['es', 'en', ['q w e r t y u i o p', 'a s d f g h j k l', 'z x c v b n ñ m']],
  ['ru', 'de', ['й ц у к е н г ш щ з х ъ', 'ф ы в а п р о л д ж э', 'я ч с м и т ь б ю']],
])('sets out %s as the keyboard of a speaker of %s', (language, homeLanguage, drawn) => {
  expect(laidOut(language, 'relaxed', { order: 'keyboard', homeLanguage }).drawn).toEqual(drawn)
})

it('keeps to the alphabet where it knows no keyboard', () => {
  expect(laidOut('he', 'relaxed', { order: 'keyboard' }).rows).toEqual(laidOut('he', 'relaxed').rows)
})

it.each(Object.keys(LANGUAGES))('shows every key of %s once, however it is set out', (language) => {
  for (const accents of ACCENTS)
    for (const order of ['alphabet', 'keyboard'] as const) {
      const { keys, rows } = laidOut(language, accents, { order })
      expect(rows.flat(2).sort()).toEqual([...keys].sort())
    }
})
