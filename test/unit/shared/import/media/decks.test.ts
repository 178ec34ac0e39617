import { strToU8 } from 'fflate'
import { expect, it } from 'vitest'
import { collection, zstd } from '../anki-package'
import { zipOf } from '../opening'
import { withMedia } from './reading'

const FIELDS = ['Word', 'Meaning', 'Example audio', 'Picture', 'Audio']
const NOTES = [
  ['chat', 'cat', '[sound:long.mp3]', '<img src="a%20b.jpg">', '[sound:1.mp3]'],
  ['chien[sound:é.mp3]', "dog<br><img class=x src='c&amp;d.jpg'>", '', '', ''],
  ['poule', 'hen', '', '<img src="https://example.invalid/hen.jpg">', '[sound:2.mp3]'],
  ['vache', 'cow', '', '<img src=gone.jpg>', '[sound:3.mp3]'],
]
const MEDIA = {
  'long.mp3': 'sentence',
  'a b.jpg': 'cat',
  '1.mp3': 'miaow',
  'e\u0301.mp3': 'woof',
  'c&d.jpg': 'dog',
  '2.mp3': 'cluck',
  '3.mp3': 'moo',
}
const NAMES = Object.keys(MEDIA)
const PAIRS = ['chat=cat=miaow', 'chien=dog=woof', 'poule=cluck', 'vache=moo']

const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`
const WITH_NOTES = `create table notes (id integer primary key, mid, flds); create table cards (nid, did, odid);
  insert into notes values ${NOTES.map((fields, at) => `(${at}, 5, ${quoted(fields.join('\x1f'))})`).join()};`
const partsOf = (pack: (bytes: Uint8Array) => Uint8Array) =>
  Object.fromEntries(Object.values(MEDIA).map((subject, at) => [at, pack(strToU8(`is ${subject}`))]))

async function oldPackage(qfmt: string, afmt: string): Promise<Uint8Array> {
  const types = JSON.stringify({ 5: { flds: FIELDS.map((name) => ({ name })), tmpls: [{ qfmt, afmt }] } })
  const names = `create table col (decks, models); insert into col values ('{}', ${quoted(types)})`
  const media = JSON.stringify({ ...NAMES })
  return zipOf({
    'collection.anki21': await collection(WITH_NOTES + names),
    media,
    ...partsOf((bytes) => bytes),
  })
}

async function newPackage(front: string, back: string): Promise<Uint8Array> {
  const names = `create table notetypes (id); create table decks (id, name); create table fields (ntid, ord, name);
    insert into fields values ${FIELDS.map((name, at) => `(5, ${at}, '${name}')`).join()};
    create table templates (ntid, ord, config); insert into templates values (5, 0, cast(${quoted(front + back)} as blob))`
  const first = (bytes: number[]): number[] => [0x0a, bytes.length, ...bytes]
  const table = NAMES.flatMap((name) => first([...first([...strToU8(name)]), 0x10, 0x80, 0x01]))
  const packed = {
    'collection.anki21b': zstd(await collection(WITH_NOTES + names)),
    media: zstd(Uint8Array.from(table)),
  }
  return zipOf({ ...packed, ...partsOf(zstd) })
}

const KINDS = [
  ['An older', oldPackage],
  ['A newer', newPackage],
] as const

it.each(KINDS)(
  '%s package brings the picture and the sound of each word, and says what it lacks',
  async (_, make) => {
    const list = await withMedia(await make('{{Word}} {{Audio}}', '{{FrontSide}} {{Meaning}}'), 'a.apkg')
    expect(list).toMatchObject({ pairs: PAIRS, doubts: [] })
    expect(list.leftOut).toEqual([
      { reason: 'linked', count: 1, words: ['poule'] },
      { reason: 'missing', count: 1, words: ['vache'] },
    ])
  },
)

it.each(KINDS)('%s package is asked about if its cards play the sounds with the clues', async (_, make) => {
  const list = await withMedia(await make('{{Word}}', '{{FrontSide}} {{Audio}} {{Meaning}}'), 'a.apkg')
  expect(list.doubts).toContain('sounds')
})

it('says that the media of a deck are not in its plain text', async () => {
  const text = '#html:true\nchat[sound:1.mp3]\tcat\nchien[sound:2.mp3]\tdog\npoule[sound:3.mp3]\then'
  expect(await withMedia(text, 'a.txt')).toMatchObject({
    doubts: [],
    leftOut: [{ reason: 'missing' }],
  })
})

it('stops for media that are left out only if the words have no other clue', async () => {
  const text = '#html:true\nchat\t[sound:1.mp3]\nchien\t[sound:2.mp3]\npoule\t[sound:3.mp3]'
  expect((await withMedia(text, 'a.txt')).doubts).toEqual(['left-out'])
})
