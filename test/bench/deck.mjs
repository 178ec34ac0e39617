import { strToU8, zipSync, zlibSync } from 'fflate'
import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import startSqlite from 'sql.js'
import { timeOpening } from './files.mjs'
import { madeUpWords, median, ms, newFolder, row, times } from './tools.mjs'

const NOTES = 3000
const RUNS = 3
/** Memory is watched for this long after the list opens, while its media are being read. */
const PLAYED_MS = 8000
const TARGET_MIB = 200
/** With a second of sound, each note has 100 kB. */
const PICTURE_SIDE = 160
const SOUND_RATE = 24_000

function chunk(name, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)])
  bytes.writeUInt32BE(data.length)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
  return bytes
}

/** A PNG of noise, so that no two are alike and none can be compressed. */
function picture() {
  const rows = Array.from({ length: PICTURE_SIDE }, () => randomBytes(1 + PICTURE_SIDE * 3).fill(0, 0, 1))
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.from([0, 0, 0, PICTURE_SIDE, 0, 0, 0, PICTURE_SIDE, 8, 2, 0, 0, 0])),
    chunk('IDAT', zlibSync(Buffer.concat(rows), { level: 0 })),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

/** A WAV of noise: one channel, with a byte for each sample. */
function sound() {
  const header = Buffer.from('RIFF____WAVEfmt ____________________data____')
  const fields = {
    4: SOUND_RATE + 36,
    16: 16,
    20: 0x10001,
    24: SOUND_RATE,
    28: SOUND_RATE,
    32: 0x80001,
    40: SOUND_RATE,
  }
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at))
  return Buffer.concat([header, randomBytes(SOUND_RATE)])
}

async function deckFile(hasMedia) {
  const database = new (await startSqlite()).Database()
  const types = { 1: { flds: ['Word', 'Meaning', 'Picture', 'Audio'].map((name) => ({ name })) } }
  database.run(`create table notes (id integer primary key, mid, flds); create table cards (nid, did, odid);
    create table col (decks, models); insert into col values ('{}', '${JSON.stringify(types)}')`)
  const media = madeUpWords(NOTES, 5, 12).flatMap((word, at) => {
    const named = hasMedia ? [`<img src="${at}.png">`, `[sound:${at}.wav]`] : ['', '']
    const fields = [word, `A made-up word of ${word.length} letters`, ...named]
    database.run('insert into notes values (?, 1, ?)', [at, fields.join('\x1f')])
    return hasMedia ? Object.entries({ [`${at}.png`]: picture(), [`${at}.wav`]: sound() }) : []
  })
  const parts = {
    'collection.anki21': database.export(),
    media: strToU8(JSON.stringify({ ...media.map(([name]) => name) })),
    ...media.map(([, bytes]) => bytes),
  }
  const path = join(newFolder(), 'Deck.apkg')
  writeFileSync(path, zipSync(parts, { level: 0 }))
  return path
}

/** An Anki deck of 3,000 notes with 300 MB of pictures and sounds, beside the same deck without them. */
export async function deck() {
  const paths = { full: await deckFile(true), bare: await deckFile(false) }
  const runs = []
  for (let run = 0; run < RUNS; run++)
    runs.push({
      bare: await timeOpening(paths.bare, PLAYED_MS),
      full: await timeOpening(paths.full, PLAYED_MS),
    })
  const [full, bare] = ['full', 'bare'].map(
    (kind) => (figure) => median(runs.map((run) => run[kind][figure])),
  )
  const mebibytes = (value) => `${value.toFixed(0)} MiB`
  return [
    row(
      'Opening a deck with 300 MB of media',
      `${ms(full('time'))}, ${times(full('time'), bare('time'))}`,
      ms(bare('time')),
      '2×',
      full('time') <= bare('time') * 2,
    ),
    row(
      'Memory that it adds',
      mebibytes(full('memory')),
      mebibytes(bare('memory')),
      mebibytes(TARGET_MIB),
      full('memory') < TARGET_MIB,
    ),
  ]
}
