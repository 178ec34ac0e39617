import { expect } from '@playwright/test'
import { strToU8, zipSync } from 'fflate'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { dropFiles, launchApp, skipWelcome } from '../../scripts/drive/launch.mjs'
import { madeUpWords, newFolder, peakMemoryOf, row } from './tools.mjs'

const BYTES = 62 * 2 ** 20
const TARGET_MIB = 700
const PATIENCE_MS = 300_000

const SHEET = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006'
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml'

/** A line for each word, until they fill the size. */
function filled(words, lineFor) {
  const lines = []
  for (let size = 0; size < BYTES; size += lines.at(-1).length) {
    if (lines.length === words.length) throw new Error('There are too few words to come near the limit.')
    lines.push(lineFor(words[lines.length], lines.length + 1))
  }
  return lines.join('')
}

function workbook(rows) {
  const link = (type, target) =>
    `<Relationships xmlns="${PACKAGE}/relationships"><Relationship Id="a" Type="${OFFICE}/${type}" Target="${target}"/></Relationships>`
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': link('worksheet', 'worksheets/sheet1.xml'),
    'xl/workbook.xml': `<workbook xmlns="${SHEET}" xmlns:r="${OFFICE}"><sheets><sheet name="Sheet1" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${SHEET}"><sheetData>${rows}</sheetData></worksheet>`,
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])))
}

const clueFor = (word) => `A made-up word of ${word.length} letters`
const cell = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`
const sheetRow = (word, at) => `<row r="${at}">${cell(`A${at}`, word)}${cell(`B${at}`, clueFor(word))}</row>`

/** The contents of each kind of file. The workbook is near the limit when it is unpacked. */
const KINDS = {
  txt: (words) => filled(words, (word) => `${word}\n`),
  csv: (words) => filled(words, (word) => `${word},${clueFor(word)}\n`),
  json: (words) =>
    `[${filled(words, (word) => `${JSON.stringify({ word, clue: clueFor(word) })},\n`).slice(0, -2)}]`,
  xlsx: (words) => workbook(filled(words, sheetRow)),
}

/** The rise in peak memory from the drop until the list is played. A refusal or a question times out. */
async function memoryAdded(path) {
  const running = await launchApp({ data: newFolder() })
  const { app, page } = running
  try {
    await skipWelcome(page)
    await sleep(1500)
    const before = peakMemoryOf(app.process().pid)
    await dropFiles(running, [path])
    await expect(page).toHaveTitle(/^Large/, { timeout: PATIENCE_MS })
    return peakMemoryOf(app.process().pid) - before
  } finally {
    await app.close()
  }
}

/** The memory that a text, a CSV file, a JSON file and a workbook near the size limit each add. */
export async function nearLimitMemory() {
  const words = madeUpWords(7_000_000, 5, 12)
  const rows = []
  for (const [ending, contents] of Object.entries(KINDS)) {
    const path = join(newFolder(), `Large.${ending}`)
    writeFileSync(path, contents(words))
    const added = await memoryAdded(path)
    const what = `Memory added by a 62 MiB .${ending} file`
    rows.push(row(what, `${added.toFixed(0)} MiB`, '', `${TARGET_MIB} MiB`, added < TARGET_MIB))
  }
  return rows
}
