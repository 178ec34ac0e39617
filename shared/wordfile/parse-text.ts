import { fail, type Result } from '../result'
import { isAnki, readAnki } from './formats/anki'
import { readPlainText } from './formats/plain-text'
import { buildList } from './list/build-list'
import type { Decoding, ReadOptions } from './table/table'
import { withPlainLineEnds } from './text/lines'
import type { FileProblem, WordList } from './word-list'

/** The formats that need no library, and so can be pasted. A text that is none of them is plain text. */
const PASTED_FORMATS = [{ matches: isAnki, read: readAnki }]

/** Reads typed or pasted text as a word file. `decoding` says how a file's bytes became this text. */
export function parseText(
  text: string,
  options: ReadOptions,
  decoding: Decoding = { encoding: 'utf-8', isDoubtful: false },
): Result<WordList, FileProblem> {
  if (!/\S/.test(text)) return fail({ code: 'empty-file' })
  const plain = withPlainLineEnds(text)
  const read = PASTED_FORMATS.find(({ matches }) => matches(plain))?.read ?? readPlainText
  return buildList(read(plain, options), options, decoding)
}
