import { fail, ok } from '../../../result'
import type { FormatOptions, ReadDocument } from '../../document'
import { placedBlocksOf, type Draft } from './drafts'
import { extractPages } from './pdf/extract'
import { draftsOfPages } from './pdf/layout'
import { hasVowelsAsDrawn, withVowelsAsTyped } from './pdf/text-order'

/** A font that does not say which letters it draws gives control codes and private characters. */
function isGarbled(drafts: Draft[]): boolean {
  const text = drafts.map(({ cells }) => cells.join('').replace(/\s/g, '')).join('')
  return text.replace(/[\p{Cc}\p{Co}\uFFFD]/gu, '').length < 0.85 * text.length
}

/** A scan has no text, or only page numbers and the stamp of the program that made it. */
const isScan = (drafts: Draft[]): boolean =>
  drafts.every(
    ({ cells }) => !/\p{L}/u.test(cells.join().replace(/^.{0,40}(?:scann|scanea|camscan).{0,40}$/i, '')),
  )

/** Parses the text layer of a PDF. */
export const parsePdf: (bytes: Uint8Array, options: FormatOptions) => Promise<ReadDocument> = async (
  bytes,
) => {
  const pages = await extractPages(bytes)
  if (!pages.ok) return pages
  const drafts = draftsOfPages(pages.value)
  if (isGarbled(drafts)) return fail({ code: 'foreign', kind: 'garbled-pdf' })
  if (isScan(drafts)) return fail({ code: 'foreign', kind: 'scanned-pdf' })
  if (drafts.some(({ cells }) => cells.some(hasVowelsAsDrawn))) {
    for (const draft of drafts) draft.cells = draft.cells.map(withVowelsAsTyped)
  }
  const isPartial = pages.value.some(({ isPicture }) => isPicture)
  return ok({ blocks: placedBlocksOf(drafts), size: drafts.length, ...(isPartial ? { isPartial } : {}) })
}
