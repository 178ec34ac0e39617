// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- no import can bring in an ambient module
/// <reference path="./sql-js.d.ts" />
import startSqlite from 'sql.js/dist/sql-wasm-inline.js'
import { fail, ok, type Result } from '../../../result'
import type { ReadDocument } from '../../document'
import { MOST_FILE_BYTES } from '../../word-list'
import type { Zip, ZipProblem } from '../office/zip'
import { notesOf, withTextFields } from './collection'
import { DeckMedia } from './deck-media'
import { mediaOfNotes } from './field-media'
import { cardsOf } from './notes'
import { readZstd, ZSTD_COLLECTION } from './zstd'

/** Newest first: beside a newer one, `collection.anki2` only holds a card that asks for Anki to be updated. */
const COLLECTIONS = [ZSTD_COLLECTION, 'collection.anki21', 'collection.anki2']

function collectionOf(zip: Zip): Result<Uint8Array, ZipProblem> {
  const name = COLLECTIONS.find((candidate) => zip.sizeOf(candidate) !== undefined) ?? ''
  return name === ZSTD_COLLECTION ? readZstd(zip, name, MOST_FILE_BYTES) : zip.read(name)
}

/** Parses an Anki package. Its pictures and sounds are named, and not unpacked. */
export async function parseApkg(zip: Zip): Promise<ReadDocument> {
  const collection = collectionOf(zip)
  if (!collection.ok) return collection
  const database = new (await startSqlite()).Database(collection.value)
  try {
    const stored = notesOf(database)
    const media = mediaOfNotes(stored, new DeckMedia(zip))
    const notes = withTextFields(stored)
    return ok({ blocks: { [Symbol.iterator]: () => cardsOf(notes) }, size: notes.length, media })
  } catch {
    return fail({ code: 'damaged' })
  } finally {
    database.close()
  }
}
