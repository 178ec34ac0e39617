import { unzipSync } from 'fflate'
import { markedEncoding } from '../bytes/unicode'

/** A zip file of XML parts, as xlsx and docx are. Its functions throw if it is damaged. */
export interface Package {
  names: string[]
  unpackedBytes: number
  /** The text of a part, or '' if there is none of that name. */
  read(name: string): string
}

const plainName = (name: string): string => name.replaceAll('\\', '/').replace(/^\//, '')

function readPart(bytes: Uint8Array, wanted: string): string {
  const isWanted = (name: string): boolean => plainName(name).toLowerCase() === wanted.toLowerCase()
  const [part] = Object.values(unzipSync(bytes, { filter: ({ name }) => isWanted(name) }))
  return part ? new TextDecoder(markedEncoding(part) ?? 'utf-8', { fatal: true }).decode(part) : ''
}

/** Lists a zip file without unpacking anything. No part is ever unpacked beyond the size that the list gives. */
export function openPackage(bytes: Uint8Array): Package {
  const listed: Package = { names: [], unpackedBytes: 0, read: (name) => readPart(bytes, name) }
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      // A damaged directory can claim billions of parts, and each real one takes 46 bytes.
      if (listed.names.length * 46 > bytes.length) throw new RangeError('More parts than the file can hold')
      listed.names.push(plainName(name))
      listed.unpackedBytes += originalSize
      return false
    },
  })
  return listed
}
