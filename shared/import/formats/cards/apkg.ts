// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- no import can bring in an ambient module
/// <reference path="./sql-js.d.ts" />
import { Decompress } from 'fzstd'
import startSqlite from 'sql.js/dist/sql-wasm-inline.js'
import { fail, ok, type Result } from '../../../result'
import type { ReadDocument } from '../../document'
import { MOST_FILE_BYTES } from '../../word-list'
import { openZip, type ZipProblem } from '../office/zip'
import { notesOf } from './collection'
import { cardsOf } from './notes'

const ZSTD_COLLECTION = 'collection.anki21b'
/** Newest first: beside a newer one, `collection.anki2` only holds a card that asks for Anki to be updated. */
const COLLECTIONS = [ZSTD_COLLECTION, 'collection.anki21', 'collection.anki2']
/** Four bytes of zstd grow to 128 KiB at most, so a step overshoots the limit by 32 MiB at most. */
const STEP_BYTES = 1024

function joined(chunks: Uint8Array[], size: number): Uint8Array {
  const whole = new Uint8Array(size)
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0)
  return whole
}

function unpackZstd(bytes: Uint8Array): Result<Uint8Array, ZipProblem> {
  const chunks: Uint8Array[] = []
  let size = 0
  const stream = new Decompress((chunk) => {
    chunks.push(chunk)
    size += chunk.length
  })
  try {
    for (let at = 0; at < bytes.length && size <= MOST_FILE_BYTES; at += STEP_BYTES)
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
  } catch {
    return fail({ code: 'damaged' })
  }
  return size > MOST_FILE_BYTES ? fail({ code: 'too-large' }) : ok(joined(chunks, size))
}

function collectionOf(bytes: Uint8Array): Result<Uint8Array, ZipProblem> {
  const zip = openZip(bytes)
  if (!zip.ok) return zip
  const name = COLLECTIONS.find((candidate) => zip.value.names.includes(candidate)) ?? ''
  const part = zip.value.read(name)
  return part.ok && name === ZSTD_COLLECTION ? unpackZstd(part.value) : part
}

/** Parses the text fields of an Anki package. Its pictures and sounds are never unpacked. */
export async function parseApkg(bytes: Uint8Array): Promise<ReadDocument> {
  const collection = collectionOf(bytes)
  if (!collection.ok) return collection
  const database = new (await startSqlite()).Database(collection.value)
  try {
    const notes = notesOf(database)
    return ok({ blocks: { [Symbol.iterator]: () => cardsOf(notes) }, size: notes.length })
  } catch {
    return fail({ code: 'damaged' })
  } finally {
    database.close()
  }
}
