import { constants } from 'node:fs'
import { open } from 'node:fs/promises'
import { extname } from 'node:path'

/** A text file up to this size is read sooner than a thread could start. */
const SMALL_BYTES = 256 * 1024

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
export async function isLight(path: string, bytes: number): Promise<boolean> {
  if (bytes === 0) return true
  if (bytes > SMALL_BYTES || !PLAIN_ENDINGS.includes(extname(path).toLowerCase())) return false
  return !PACKED_START.test(await startOf(path).catch(() => ''))
}
