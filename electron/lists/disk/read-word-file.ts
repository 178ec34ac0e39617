import { constants } from 'node:fs'
import { open, stat } from 'node:fs/promises'
import { basename, extname } from 'node:path'
import { fail, ok, type Result } from '../../../shared/result'
import type { ReadDocument } from '../../../shared/import/document'
import { hasPins, pinMedia } from '../../../shared/import/media/pins'
import type { Line } from '../../../shared/import/verdict'
import {
  delimiterOf,
  MOST_FILE_BYTES,
  withAllEntries,
  type FileProblem,
  type GatheredList,
  type ReadChoices,
  type WordList,
} from '../../../shared/import/word-list'
import { codeOf, isOutOfReach } from '../../storage/error-code'
import { mediaFilesIn } from './list-word-files'
import { SMALL_BYTES, withFile } from './open-file'

/** Why a file could not be reached, from the error of the call. */
export function problemOf(error: unknown): FileProblem {
  if (isOutOfReach(error)) return { code: 'out-of-reach' }
  const code = codeOf(error)
  if (code === 'ENOENT' || code === 'ENOTDIR' || code === 'ENAMETOOLONG') return { code: 'not-found' }
  if (code === 'EACCES' || code === 'EPERM') return { code: 'no-permission' }
  return { code: code === 'EISDIR' ? 'not-a-file' : 'unreadable' }
}

/** The bytes of a regular file within the size limit. Rejects if it cannot be reached. */
export const readBytes = (path: string): Promise<Result<Uint8Array, FileProblem>> =>
  withFile(path, (file) =>
    file.size > MOST_FILE_BYTES ? fail({ code: 'too-large' }) : ok(file.read(0, file.size)),
  )

async function openPath(path: string, choices: ReadChoices): Promise<ReadDocument> {
  const name = basename(path)
  if ((await stat(path)).isDirectory())
    return (await import('../../../shared/import/formats/folder')).readFolder(name, await mediaFilesIn(path))
  // Loading the reader takes a noticeable part of a launch, so it waits for the first file.
  const { openDocument } = await import('../../../shared/import/open')
  return withFile(path, (file) =>
    openDocument(file, { name, encoding: choices.encoding, delimiter: delimiterOf(choices) }),
  )
}

async function openWithPins(path: string, choices: ReadChoices): Promise<ReadDocument> {
  const opened = await openPath(path, choices)
  if (!opened.ok || !hasPins(choices)) return opened
  const { DiskMedia, hashOfMedium } = await import('./read-medium')
  const media = new DiskMedia()
  await pinMedia(opened.value, (medium) => media.read({ path, stamp: '', medium }).then(hashOfMedium))
  return opened
}

/** Opens a word file, or a folder of pictures and sounds. A device or a file over the limit is refused unread. */
export const openFromDisk = (path: string, choices: ReadChoices = {}): Promise<ReadDocument> =>
  openWithPins(path, choices).catch((error: unknown) => fail(problemOf(error)))

interface Options {
  choices?: ReadChoices
  onProgress?: (fraction: number) => void
  onLine?: (line: Line) => void
}

/** Reads a word file from disk. */
export async function gatherFromDisk(
  path: string,
  options: Options,
): Promise<Result<GatheredList, FileProblem>> {
  const { listOnceOpen } = await import('../../../shared/import/parse')
  return listOnceOpen(openFromDisk(path, options.choices), { ...options, name: basename(path) })
}

/** As `gatherFromDisk`, with an object for every entry. */
export const readWordFile = (path: string, options: Options = {}): Promise<Result<WordList, FileProblem>> =>
  gatherFromDisk(path, options).then(withAllEntries)

/** Any other format loads a library, or may unpack into far more than its size. */
const PLAIN_ENDINGS = ['', '.txt', '.text', '.csv', '.tsv']

/** How a zip file or a PDF begins, whatever it is named. */
const PACKED_START = /^(PK\p{Cc}|%PDF)/u

async function startOf(path: string): Promise<string> {
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK)
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close())
  return buffer.toString('latin1')
}

/** Whether a file can be read without holding up the window. One that is out of reach fails quickly anywhere. */
export async function isQuickToRead(path: string, bytes: number): Promise<boolean> {
  if (bytes === 0) return true
  if (bytes > SMALL_BYTES || !PLAIN_ENDINGS.includes(extname(path).toLowerCase())) return false
  return !PACKED_START.test(await startOf(path).catch(() => ''))
}
