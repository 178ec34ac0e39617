import { fail, type Result } from '../result'
import { readText } from './formats/text'
import { listOf, type ReadOptions } from './list'
import type { FileProblem, WordList } from './word-list'

/** Reads typed or pasted text as a plain text file. */
export async function parseText(text: string, options: ReadOptions): Promise<Result<WordList, FileProblem>> {
  const document = /\S/.test(text) ? readText(text) : fail({ code: 'empty-file' })
  return document.ok ? listOf(document.value, options) : document
}
