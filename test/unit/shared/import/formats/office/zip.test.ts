import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { inMemory } from '../../../../../../shared/import/bytes/file'
import { openZip } from '../../../../../../shared/import/formats/office/zip'
import { MOST_FILE_BYTES } from '../../../../../../shared/import/word-list'

function read(bytes: Uint8Array, name: string) {
  const zip = openZip(inMemory(bytes))
  return zip.ok ? zip.value.read(name) : zip
}

/** A zip file whose directory states another size for its first part. */
function stating(size: number, zip: Uint8Array): Uint8Array {
  const copy = Buffer.from(zip)
  copy.writeUInt32LE(size, copy.indexOf('PK\x01\x02') + 24)
  return copy
}

describe('a zip file', () => {
  it('gives its parts by plain names', () => {
    const zip = zipSync({ 'a\\b.xml': strToU8('one'), empty: new Uint8Array() })
    expect(read(zip, 'a/b.xml')).toEqual({ ok: true, value: strToU8('one') })
    expect(read(zip, 'empty')).toEqual({ ok: true, value: new Uint8Array() })
    expect(read(zip, 'absent')).toEqual({ ok: false, problem: { code: 'damaged' } })
  })

  it('refuses a part past the limit, whatever size is stated, and still gives the others', () => {
    const zip = zipSync({ huge: new Uint8Array(MOST_FILE_BYTES + 1), small: strToU8('a') }, { level: 1 })
    expect(read(zip, 'huge')).toEqual({ ok: false, problem: { code: 'too-large' } })
    expect(read(stating(10, zip), 'huge')).toEqual({ ok: false, problem: { code: 'damaged' } })
    expect(read(zip, 'small').ok).toBe(true)
  }, 60_000)

  it('never gives a part cut to a stated size', () => {
    const zip = stating(5, zipSync({ list: strToU8('apple banana') }))
    expect(read(zip, 'list')).toEqual({ ok: false, problem: { code: 'damaged' } })
  })
})
