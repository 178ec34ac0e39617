import { read, set_cptable as setCodePages, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx'
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs'
import type { Document, ReadDocument } from '../../document'
import { attempt, LOCKED, Refusal } from './refusal'
import { Workbook, type Sheet } from './workbook'
import { SHORT_DATE } from './xlsx-styles'

/** Rows and cells that are empty are holes. */
type Rows = CellObject[][]

function parse(bytes: Uint8Array): WorkBook {
  // Excel 95 and before kept text in code pages.
  setCodePages(codePages)
  try {
    return read(bytes, {
      type: 'array',
      dense: true,
      cellStyles: true,
      cellFormula: false,
      dateNF: SHORT_DATE,
    })
  } catch (error) {
    throw error instanceof Error && /password|encryption/i.test(error.message) ? new Refusal(LOCKED) : error
  }
}

function readSheet(source: WorkSheet, sheet: Sheet): void {
  const rows: Rows = source['!data'] ?? []
  rows.forEach((row, index) => {
    const cells = row.flatMap(({ w, v }, column) => ({ column, text: w ?? String(v ?? '') }))
    sheet.addRow(index + 1, cells, { hidden: source['!rows']?.[index]?.hidden })
  })
  source['!cols']?.forEach(({ hidden }, column) => hidden && sheet.hideColumns(column, column))
  for (const { s, e } of source['!merges'] ?? [])
    sheet.merge({ column: s.c, firstRow: s.r + 1, lastRow: e.r + 1 })
}

function documentOf({ SheetNames, Sheets, Workbook: facts }: WorkBook): Document {
  const book = new Workbook()
  SheetNames.forEach((name, index) => {
    const sheet = book.addSheet(name, Boolean(facts?.Sheets?.[index]?.Hidden))
    const source = Sheets[name]
    if (!source) throw new Refusal({ code: 'damaged' })
    if (source['!type'] !== 'chart') readSheet(source, sheet)
  })
  return book.finish()
}

/** Parses every sheet of a workbook of Excel 2003 or before, with its cells as they are shown. */
export const parseXls = (bytes: Uint8Array): ReadDocument => attempt(() => documentOf(parse(bytes)))
