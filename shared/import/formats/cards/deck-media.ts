import * as v from 'valibot'
import { fail } from '../../../result'
import { MOST_MEDIUM_BYTES, type MediumBytes } from '../../media/medium'
import { MOST_FILE_BYTES } from '../../word-list'
import type { Zip } from '../office/zip'
import { readZstd, ZSTD_COLLECTION } from './zstd'

type Named = [name: string, part: string]

const OldTable = v.record(v.string(), v.string())

/** The fields of a Protocol Buffers message that are numbers or stretches of bytes, by their tags. */
function* fieldsOf(message: Uint8Array): Generator<[tag: number, value: number | Uint8Array]> {
  let at = 0
  function nextNumber(): number {
    let number = 0
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80)
      number += ((byte = message[at++] ?? 0) & 0x7f) * scale
    return number
  }
  while (at < message.length) {
    const key = nextNumber()
    const number = nextNumber()
    yield [key >>> 3, key % 8 === 2 ? message.subarray(at, (at += number)) : number]
  }
}

/** A newer package has a message for each medium, whose place is its part unless field 255 names another. */
function newTable(bytes: Uint8Array): Named[] {
  const decoder = new TextDecoder()
  return Array.from(fieldsOf(bytes), ([, message], place) => {
    const fields = new Map(typeof message === 'number' ? [] : fieldsOf(message))
    const name = fields.get(1)
    return [typeof name === 'object' ? decoder.decode(name) : '', String(fields.get(255) ?? place)]
  })
}

function oldTable(bytes: Uint8Array): Named[] {
  try {
    const table = v.parse(OldTable, JSON.parse(new TextDecoder().decode(bytes)))
    return Object.entries(table).map(([part, name]) => [name, part])
  } catch {
    return []
  }
}

/** The pictures and sounds of an Anki package, whose parts are numbered. Without a sound table of names it has none. */
export class DeckMedia {
  readonly #isNew: boolean
  readonly #parts: Map<string, string>

  constructor(private readonly zip: Zip) {
    this.#isNew = zip.sizeOf(ZSTD_COLLECTION) !== undefined
    const table = this.#unpack('media', MOST_FILE_BYTES)
    const named = table.ok ? (this.#isNew ? newTable : oldTable)(table.value) : []
    this.#parts = new Map(named.map(([name, part]) => [name.normalize(), part]))
  }

  /** About how large a medium is, if the package holds it. */
  sizeOf(name: string): number | undefined {
    return this.zip.sizeOf(this.#parts.get(name) ?? '')
  }

  read(name: string): MediumBytes {
    const part = this.#parts.get(name)
    return part === undefined ? fail({ code: 'not-found' }) : this.#unpack(part, MOST_MEDIUM_BYTES)
  }

  #unpack(part: string, mostBytes: number): MediumBytes {
    return this.#isNew ? readZstd(this.zip, part, mostBytes) : this.zip.read(part, mostBytes)
  }
}
