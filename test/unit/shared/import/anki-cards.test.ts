import { describe, expect, it } from 'vitest'
import { blockHeader, collection, zstd, ZSTD_OPENING } from './anki-package'
import { columnsIn, opened, problemOf, rowsIn, rowsOf, zipOf } from './opening'

describe('Anki text', () => {
  it.each([
    [
      'a space as separator',
      '#separator:Space\ncat gato\n"ice cream" helado',
      ['cat | gato', 'ice cream | helado'],
    ],
    [
      'a stray quotation mark',
      '#separator:tab\n"to be" or not\tser\ncat\tgato',
      ['"to be" or not | ser', 'cat | gato'],
    ],
    ['a separator given as itself', '#separator::\ncat:gato', ['cat | gato']],
    [
      'padded headers',
      '#separator:Comma,,\r\n#html:true,,\r\n#tags column:3,,\r\n<b>cat</b>,gato,pets',
      ['cat | gato'],
    ],
    ['no separator line', '#html:false\ncat;gato, minino\ndog;perro', ['cat | gato, minino', 'dog | perro']],
    ['no html line', '#separator:tab\n<b>caf&eacute;</b>\tcoffee&hearts;', ['café | coffee♥']],
    ['markup that is text', '#html:false\n<b>\tbold &amp; big', ['<b> | bold &amp; big']],
    ['no header', 'cat[sound:cat.mp3]\t<div>gato</div><div>minino</div>', ['cat | gato\nminino']],
    [
      'ruby',
      '#html:true\n<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>\tcat\n日本[にほん] 語[ご]\tJapanese',
      ['猫 (ねこ) | cat', '日本語 (にほんご) | Japanese'],
    ],
    [
      'kana between readings, and further readings',
      '#html:true\n食[た]べ 物[もの]\n飼[か]い 犬[いぬ]\n今日[きょう, こんにち]\n工[こう] 場[じょう;ば]',
      ['食べ物 (たべもの)', '飼い犬 (かいいぬ)', '今日 (きょう)', '工場 (こうじょう)'],
    ],
    [
      'a sense on each line',
      '#html:true\nbanco<br>(m)\tbank <br> bench<br>shoal,<br>school<br>\nluz\t<ul><li>light</li><li>lamp</li></ul>',
      ['banco\n(m) | bank;\nbench;\nshoal,\nschool', 'luz | light;\nlamp'],
    ],
    ['brackets in the name of a sound', '#html:true\ncat [sound:a [1].mp3]\tgato [m]', ['cat | gato [m]']],
    [
      'formulas',
      '#html:true\narea\t\\(\\pi r^2\\)\nhalf\t[latex]$\\frac{x+1}{2}$[/latex]\nwater\t[$]\\text{H}_2O[/$] or \\[\\sin x\\]',
      ['area | π r²', 'half | (x+1)/2', 'water | H₂O or sin x'],
    ],
    [
      'a field of several lines',
      '#separator:tab\ncat\t"a pet\nthat purrs"\n# later\ndog',
      ['cat | a pet\nthat purrs', 'dog'],
    ],
    [
      'a deck for each note',
      '#guid column:1\n#deck column:2\n"#a1"\tPets::Small\tcat\tgato\nb2\tFarm\tcow',
      ['Pets::Small: cat | gato', 'Farm: cow'],
    ],
    [
      'a deck for all',
      '#separator:tab\n#deck:Pets\n# lives: 8\ncat\tgato',
      ['# lives: 8', 'Pets: cat | gato'],
    ],
  ])('is read with %s', async (_, text, rows) => {
    expect(await rowsOf(text, 'deck.txt')).toEqual(rows)
  })

  it.each([
    ['Cows give {{c1::milk}}.', ['milk | Cows give milk.']],
    ['Cows give {{c1::<b>milk</b>::a drink}}.\tmore', ['milk | Cows give milk. | more']],
    [
      '{{c1,2::Cows}} eat, and give {{c3::milk}}.',
      ['Cows | Cows eat, and give milk.', 'milk | Cows eat, and give milk.'],
    ],
    [
      'A {{c1::dairy {{c2::cow::animal}}}} grazes.',
      ['cow | A dairy cow grazes.', 'dairy cow | A dairy cow grazes.'],
    ],
    ['It is {{c1::half past: six}}.', ['half past: six | It is half past: six.']],
    ['It was un{{c1::believ}}able.', ['unbelievable | It was unbelievable.']],
    ['Wir {{c1::geh}}{{c2::en}} heim.', ['gehen | Wir gehen heim.']],
    ['{{c1::사과}}를 먹어요', ['사과 | ____를 먹어요']],
    ['毎朝[まいあさ] {{c1::新聞[しんぶん]}}を 読[よ]む', ['新聞 (しんぶん) | 毎朝新聞を読む']],
    ['{{c1::水}}[みず]を 飲[の]みます。', ['水 (みず) | 水を飲みます。']],
    ['milk\tCows give {{c1::it}}.', ['milk | Cows give it.']],
  ])('makes cards of %j', async (text, rows) => {
    expect(await rowsOf(text, 'deck.txt')).toEqual(rows)
  })

  it('names its columns and keeps its line numbers', async () => {
    const read = await opened(
      '#separator:Pipe\n#columns:Tags|Front|Back\n#tags column:1\n\npets|cat|gato',
      'a.csv',
    )
    expect(columnsIn(read)).toEqual([{ name: 'Front' }, { name: 'Back' }])
    expect([...read.blocks]).toMatchObject([{ line: 5, cells: ['cat', 'gato'], part: { kind: 'cards' } }])
  })
})

describe('an Anki package', () => {
  const NOTES = `create table notes (id integer primary key, mid, flds); create table cards (nid, did, odid);
    insert into notes values (1, 5, '<img src="a.png">\x1f<b>cat</b>\x1fgato[sound:a.mp3]'),
      (2, 5, '\x1fcow\x1fvaca'), (3, 5, '\x1fdog\x1fperro'), (4, 6, 'Hens lay {{c1::eggs}}.\x1f');
    insert into cards values (1, 20, 0), (1, 20, 0), (2, 10, 0), (3, 99, 20), (4, 1, 0);`
  const OLD_NAMES = `create table col (decks, models); insert into col values (
    '{"1": {"name": "Default"}, "10": {"name": "Unit 2"}, "20": {"name": "Unit 10::Pets"}}',
    '{"5": {"flds": [{"name": "Picture"}, {"name": "English"}, {"name": "Spanish"}]}}');`
  const NEW_NAMES = `create table notetypes (id); create table decks (id integer primary key, name collate nocase);
    create table fields (ntid, ord, name collate nocase, primary key (ntid, ord)) without rowid;
    create unique index field_names on fields (name, ntid); create unique index deck_names on decks (name);
    insert into decks values (1, 'Default'), (10, 'Unit 2'), (20, 'Unit 10\x1fPets');
    insert into fields values (5, 2, 'Spanish'), (5, 1, 'English'), (5, 0, 'Picture');
    pragma writable_schema = on; update sqlite_master set sql = replace(sql, 'nocase', 'unicase');`

  it.each([
    ['collection.anki2', () => collection(NOTES + OLD_NAMES)],
    ['collection.anki21', () => collection(NOTES + OLD_NAMES)],
    ['collection.anki21b', async () => zstd(await collection(NOTES + NEW_NAMES))],
  ])('gives the text fields of %s, deck by deck', async (name, make) => {
    const read = await opened(zipOf({ 'collection.anki2': 'a decoy', [name]: await make() }), 'deck')
    expect(rowsIn(read)).toEqual([
      'eggs | Hens lay eggs.',
      'Unit 2: cow | vaca',
      'Unit 10::Pets: cat | gato',
      'Unit 10::Pets: dog | perro',
    ])
    expect([...read.blocks].at(-1)?.part.columns).toEqual([{ name: 'English' }, { name: 'Spanish' }])
  })

  it('is refused past the limit unpacked', async () => {
    const blocks = Array.from({ length: 9000 }, (_, at) => [...blockHeader(128 * 1024, 1, at === 8999), 0])
    const bytes = zipOf({ 'collection.anki21b': Uint8Array.from([...ZSTD_OPENING, ...blocks.flat()]) })
    expect(await problemOf(bytes, 'a.apkg')).toEqual({ code: 'too-large' })
  })

  it.each(['collection.anki2', 'collection.anki21b'])('is damaged if %s is no database', async (name) => {
    expect(await problemOf(zipOf({ [name]: 'not a database' }), 'a.apkg')).toEqual({ code: 'damaged' })
  })
})
