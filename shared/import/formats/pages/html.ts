import { ok } from '../../../result'
import type { FormatOptions, ReadDocument } from '../../document'
import { holdsText, Pictures } from '../../media/places'
import { placedBlocksOf } from './drafts'
import { draftsOfHtml } from './html/walk'

/** The clipboard can hold the rows or cells of a table without the table. */
const withTable = (html: string): string =>
  /^t[rdh]$/i.test(/<(table|tr|td|th)[\s>]/i.exec(html)?.[1] ?? '') ? `<table>${html}` : html

/** Parses a saved web page, or what a browser or an office program has put on the clipboard. */
export const parseHtml: (text: string, options: FormatOptions) => ReadDocument = (text) => {
  const pictures = new Pictures()
  // Where a page names its main part, all else is its margin.
  const drafts = draftsOfHtml(withTable(text), { margin: /<main[\s>]|\srole="main"/i.test(text) }, pictures)
  if (drafts.filter(holdsText).every(({ marks }) => marks.margin || marks.hidden)) {
    for (const { marks } of drafts) marks.margin = false
  }
  return ok(pictures.takeFrom(placedBlocksOf(drafts)))
}
