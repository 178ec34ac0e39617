import { fail } from '../../result'
import type { FileBytes } from '../bytes/file'
import { DeckMedia } from '../formats/cards/deck-media'
import { openZip, type Zip } from '../formats/office/zip'
import { pageReader } from '../formats/pages/html/embedded'
import { kindOfName, MOST_MEDIUM_BYTES, withoutFolders, type MediumBytes } from './medium'

/** Gives the bytes of a file's pictures and sounds by their names. */
export type MediaReader = (name: string) => MediumBytes

const NOT_FOUND = fail({ code: 'not-found' })
const MEDIA_FOLDER = /(^|\/)(media|Pictures)\/[^/]+$/i

function officeReader(zip: Zip): MediaReader {
  const parts = [...zip.names.filter(kindOfName), ...zip.names.filter((part) => MEDIA_FOLDER.test(part))]
  const byName = new Map(parts.map((part) => [withoutFolders(part), part]))
  return (name) => {
    const part = byName.get(name)
    return part === undefined ? NOT_FOUND : zip.read(part, MOST_MEDIUM_BYTES)
  }
}

/** Finds the pictures and sounds that a file holds, without reading its words. */
export function openMedia(file: FileBytes): MediaReader {
  const zip = openZip(file)
  if (!zip.ok) return pageReader(file)
  if (zip.value.sizeOf('media') === undefined) return officeReader(zip.value)
  const deck = new DeckMedia(zip.value)
  return (name) => deck.read(name)
}
