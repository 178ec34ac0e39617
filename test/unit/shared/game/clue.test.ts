import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { GAP, shownClue, withGaps } from '../../../../shared/game/clue'
import { playEvil } from '../../../../shared/game/evil'
import { wordMove } from '../../../../shared/game/guess'
import { entryOf, startRound, viewOf, withMove, type Round } from '../../../../shared/game/round'
import { tableOf } from '../../../../shared/game/word-table'
import { RoundSchema } from '../../../../shared/game/schemas'
import { parse } from 'valibot'
import { bundledLists } from '../../resources/bundled-lists'

const RULES = { language: 'en', accents: 'relaxed', lives: 7 } as const

// What stands in «» becomes a gap, and all else stays.
it.each([
  ['en', 'harvest', '«Harvest» time: we «harvest» wheat'],
  ['en', 'climb', 'She «climbed», he «climbs», they are «climbing»'],
  ['en', 'carry', 'He «carried» what she «carries»'],
  ['en', 'stop', 'It «stopped» without «stopping»'],
  ['en', 'bake', '«Baking» what was «baked», not bacon'],
  ['en', 'lie', 'He was «lying»'],
  ['en', 'go', 'It «goes» on «going», a good god'],
  ['en', 'box', 'Two «boxes»'],
  ['en', 'knife', 'Sharp «knives»'],
  ['en', 'big', '«Bigger» and «biggest»'],
  ['en', 'apples', 'An «apple» a day'],
  ['en', 'cat', "The «cat»'s cattle catch a cold"],
  ['en', 'art', 'It starts with an artery'],
  ['en', 'car', 'He cared for the carpet and the card in both «cars»'],
  ['en', 'hat', 'She hates that, and hated it'],
  ['en', 'see', 'A seed worth «seeing»'],
  ['en', 'the', 'A thing for them'],
  ['en', 'moth', 'My mother'],
  ['en', 'printer', 'It can print'],
  ['en', 'café', 'A «CAFE» or two «cafés»'],
  ['en', 'cafe', 'A «cafe\u0301» in Paris'],
  ['en', 'to swim', 'She «swims» to the shore'],
  ['en', 'ice cream', 'Two «ice-creams», an «icecream», some ice and some cream'],
  ['en', 'email', 'An «e-mail»'],
  ['en', 'banana', '«ba·na·na»'],
  ['en', 'into', 'Give in to it'],
  ['en', 'pick up', 'He «picked» the pen «up», and is «picking up» more'],
  ['en', 'at home', 'A home is where you are «at home»'],
  ['en', 'le chat', 'Un «chat» dort'],
  ['fr', 'le chat', 'Les «chats» du château'],
  ['fr', "l'école", 'Je vais à l’«ecole»'],
  ['fr', 'manger', 'Nous «mangeons», il a «mangé» la mangue'],
  ['fr', 'se laver', 'Je me «lave»'],
  ['fr', 'cheval', 'Des «chevaux»'],
  ['fr', 'pomme de terre', 'Des «pommes de terre» de la terre'],
  ['fr-CA', 'la mer', 'Il me dit merci'],
  ['es', 'hablar', 'Ellos «hablan» y yo «hablé»'],
  ['es', 'el lápiz', 'Dos «lápices»'],
  ['es', 'sol', 'Solo un soldado'],
  ['de', 'der Baum', 'Viele «Bäume» und Baumwolle'],
  ['de', 'spielen', 'Er «spielt» und hat «gespielt»'],
  ['de', 'Straße', 'Die «STRASSEN»'],
  ['it', 'il gatto', 'Due «gatti»'],
  ['pt', 'o pão', 'Dois «pães»'],
  ['nl', 'de boom', 'Twee «bomen»'],
  ['sv', 'en flicka', 'Två «flickor»'],
  ['pl', 'kot', 'Mam «kota» i kotlet'],
  ['ru', 'книга', 'Я читаю «книгу»'],
  ['ru', 'кот', 'Который час?'],
  ['el', 'ο δρόμος', 'Οι «δρόμοι»'],
  ['tr', 'kitap', '«Kitabı» ve «kitaplar»'],
  ['la', 'puella', '«Puellam» videt'],
  ['ar', 'كتاب', 'هذا «الكِتاب» جديد'],
  ['he', 'ספר', 'קראתי את «הספרים»'],
  ['ko', '사과', '«사과를» 먹어요'],
  ['zh', '猫', '我的«猫»很可爱'],
  ['zh', 'apple', '我喜欢«apple»汁'],
  ['ja', '食べる', 'パンを«食べ»ます。«食べる»'],
  ['ja', 'ねこ', '«ネコ»が好きです'],
  ['ja', 'パン', 'パンダです'],
  ['th', 'แมว', 'ฉันรัก«แมว»มาก'],
  ['th', 'ตา', 'เขาตายแล้ว'],
])('%s: %s in %s', (language, word, marked) => {
  expect(withGaps(marked.replace(/[«»]/g, ''), [word], language)).toBe(marked.replace(/«.*?»/g, GAP))
})

it('hides any word that stands by itself, whatever is around it', () => {
  const word = fc.stringMatching(/^[a-zéßñжλ]{1,12}$/)
  const language = fc.constantFrom('en', 'fr', 'de', 'ru', 'ja', 'fi')
  fc.assert(
    fc.property(word, fc.string(), fc.string(), language, (secret, before, after, tag) => {
      expect(withGaps(`${before} ${secret} ${after}`, [secret], tag).split(' ')).not.toContain(secret)
    }),
  )
})

it('hides nothing in the bundled clues', () => {
  const changed = bundledLists.flatMap(({ entries, language }) =>
    entries.filter(({ word, clue }) => clue && withGaps(clue, [word], language) !== clue),
  )
  expect(changed).toEqual([])
})

describe('a round with a note and other forms', () => {
  const entry = {
    word: 'bike',
    clue: 'Bikes, or bicycles',
    note: 'noun, pl. bikes',
    also: ['bicycle', '自転車'],
  }
  const start = startRound(entry, RULES)
  const guessing = (text: string): Round => {
    const move = wordMove(start, text)
    return move.ok ? withMove(start, move.value) : start
  }

  it('shows gaps until it is over', () => {
    expect(shownClue(start)).toEqual({ clue: '____, or ____', note: 'noun, pl. ____' })
    expect(shownClue(withMove(start, { kind: 'give-up' }))).toEqual({ clue: entry.clue, note: entry.note })
  })

  it('leaves out a clue or note that is only the word', () => {
    expect(shownClue(startRound({ word: 'pen', clue: 'Pen.', note: '/ˈpen/' }, RULES))).toEqual({})
    expect(shownClue(startRound({ word: 'why', clue: '?' }, RULES))).toEqual({ clue: '?' })
  })

  it.each([
    ['bike', 'won', 7],
    ['BICYCLE', 'won', 7],
    ['自転車', 'won', 7],
    ['noun', 'playing', 6],
  ])('takes the guess %s', (text, outcome, livesLeft) => {
    expect(viewOf(guessing(text))).toMatchObject({ outcome, livesLeft })
  })

  it('is stored whole, and gives its entry back', () => {
    expect([parse(RoundSchema, start), entryOf(start)]).toEqual([start, entry])
  })

  it('loses them all when Evil dodges', () => {
    const { round } = playEvil(start, { kind: 'word', text: 'bike' }, tableOf(['cake'], 4))
    expect([entryOf(round), viewOf(round).outcome]).toEqual([{ word: 'cake' }, 'playing'])
  })
})

describe('a clue that is a translation', () => {
  const shown = (word: string, clue: string) =>
    shownClue(startRound({ word, clue }, { ...RULES, language: 'fr' }), 'en', (tag) => `same in ${tag}`).clue

  it.each([
    ['le lion', 'the lion', 'the lion'],
    ['éléphant', 'elephant', 'elephant'],
    ['orange', 'orange, amber', 'orange, amber'],
    ['le lion', 'the lion. Le lion dort.', 'the lion. Le ____ dort.'],
    ['le lion', 'lion (le lion est le roi)', 'lion (le ____ est le roi)'],
    ['taxi', 'Taxi', 'same in en'],
  ])('of %s, %s, shows as %s', (word, clue, wanted) => expect(shown(word, clue)).toBe(wanted))
})
