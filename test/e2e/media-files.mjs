// Pictures, sounds and the documents that hold them, made so that a test can tell which word each belongs to.
import { crc32, deflateSync } from 'node:zlib'
import { strToU8, zipSync } from 'fflate'
import startSqlite from 'sql.js'

const RATE = 16_000

/** A WAV file of a hum between two silences, all given in seconds. */
export function hum(seconds, silence = 0) {
  const count = Math.round((seconds + 2 * silence) * RATE)
  const file = Buffer.alloc(44 + count * 2)
  file.write('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data', 'latin1')
  for (const [at, value] of [
    [4, file.length - 8],
    [24, RATE],
    [28, RATE * 2],
    [40, count * 2],
  ])
    file.writeUInt32LE(value, at)
  for (let at = Math.round(silence * RATE); at < (silence + seconds) * RATE; at++)
    file.writeInt16LE(Math.round(9000 * Math.sin(at / 9)), 44 + at * 2)
  return file
}

/** What a camera wrote into a photo, and no stored picture may hold. */
export const WHERE_TAKEN = '12 Acacia Road'

/** The camera was held upright, so the photo is to be turned by a quarter. */
function exif() {
  const tiff = Buffer.from('4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000', 'hex')
  const body = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from(WHERE_TAKEN)])
  return Buffer.concat([Buffer.from([0xff, 0xe1, 0, body.length + 2]), body])
}

/** The colours of photos are this far apart in red. */
export const RED_STEP = 20

/** JPEG photos that are 1,200 wide and 1,600 high once turned. Each has its number in its shade of red. */
export async function photos(app, count) {
  const encoded = await app.evaluate(
    ({ nativeImage }, reds) =>
      reds.map((red) => {
        const pixels = Buffer.alloc(1600 * 1200 * 4, Buffer.from([160, 120, red, 255]))
        return nativeImage
          .createFromBitmap(pixels, { width: 1600, height: 1200 })
          .toJPEG(90)
          .toString('base64')
      }),
    Array.from({ length: count }, (_, at) => (at + 1) * RED_STEP),
  )
  return encoded.map((text) => {
    const jpeg = Buffer.from(text, 'base64')
    return Buffer.concat([jpeg.subarray(0, 2), exif(), jpeg.subarray(2)])
  })
}

/** A small PNG file that is 20,000 pixels on each side. */
export function hugePicture() {
  const chunk = (name, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)])
    bytes.writeUInt32BE(data.length)
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
    return bytes
  }
  const header = chunk('IHDR', Buffer.from('00004e2000004e200100000000', 'hex'))
  const pixels = chunk('IDAT', deflateSync(Buffer.alloc(2501 * 20_000), { level: 1 }))
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    header,
    pixels,
    chunk('IEND', Buffer.alloc(0)),
  ])
}

const OFFICE = 'http://schemas.openxmlformats.org'

/** A Word table with a photo and its word in each row. The names of the photos and their descriptions are the words. */
export function wordTable(words, pictures) {
  const cell = (run) => `<w:tc><w:p><w:r>${run}</w:r></w:p></w:tc>`
  const rows = words.map((word, at) => {
    const frame = `<wp:extent cx="1200000" cy="1600000"/><wp:docPr id="${at}" name="${word}" descr="${word}"/>`
    const drawing = `<w:drawing><wp:inline>${frame}<a:graphic><a:blip r:embed="p${at}"/></a:graphic></wp:inline></w:drawing>`
    return `<w:tr>${cell(drawing)}${cell(`<w:t>${word}</w:t>`)}</w:tr>`
  })
  const namespaces = `xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:a="${OFFICE}/drawingml/2006/main"
    xmlns:wp="${OFFICE}/drawingml/2006/wordprocessingDrawing" xmlns:r="${OFFICE}/officeDocument/2006/relationships"`
  const links = words.map(
    (word, at) =>
      `<Relationship Id="p${at}" Type="${OFFICE}/officeDocument/2006/relationships/image" Target="media/${word}.jpeg"/>`,
  )
  return zipSync({
    'word/document.xml': strToU8(
      `<w:document ${namespaces}><w:body><w:tbl>${rows.join('')}</w:tbl></w:body></w:document>`,
    ),
    'word/_rels/document.xml.rels': strToU8(
      `<Relationships xmlns="${OFFICE}/package/2006/relationships">${links.join('')}</Relationships>`,
    ),
    ...Object.fromEntries(words.map((word, at) => [`word/media/${word}.jpeg`, pictures[at]])),
  })
}

/** An Anki package. Each note is a word and a clue, and may have the bytes of a picture and of a sound. */
export async function ankiDeck(notes) {
  const database = new (await startSqlite()).Database()
  database.run(`create table notes (id integer primary key, mid, flds); create table cards (nid, did, odid);
    create table col (decks, models); insert into col values ('{"1": {"name": "Default"}}', '{}');`)
  const files = []
  for (const [at, { word, clue, picture, sound }] of notes.entries()) {
    if (picture) files.push([`${word}.jpg`, picture])
    if (sound) files.push([`${word}.wav`, sound])
    const fields = [
      word + (sound ? `[sound:${word}.wav]` : ''),
      clue + (picture ? `<img src="${word}.jpg">` : ''),
    ]
    database.run('insert into notes values (?, 5, ?)', [at + 1, fields.join('\x1f')])
    database.run('insert into cards values (?, 1, 0)', [at + 1])
  }
  const media = strToU8(JSON.stringify({ ...files.map(([name]) => name) }))
  return zipSync(
    { 'collection.anki2': database.export(), media, ...files.map(([, bytes]) => bytes) },
    { level: 0 },
  )
}
