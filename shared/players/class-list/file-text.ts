import { inMemory } from '../../import/bytes/file'
import type { Block, Part } from '../../import/document'
import { openDocument } from '../../import/open'
import type { FileProblem } from '../../import/word-list'
import { fail, ok, type Result } from '../../result'
import { isNameRole, roleOf } from './headings'
import { MOST_CHARACTERS } from './rows'

/** A file that may hold a class list. */
export interface ClassFile {
  fileName: string
  contents: Uint8Array
}

/** A file as it would be pasted, and how many rows it hides, as a filter does. */
export type ClassFileText = Result<{ text: string; hiddenRows: number }, FileProblem>

function lineOf({ cells, part }: Block): string {
  if (part.kind === 'lines') return cells.join('')
  const shown = cells.map((cell, column) => (part.columns?.[column]?.hidden ? '' : cell.replace(/\s+/g, ' ')))
  return shown.map((cell) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t')
}

const hasNameHeading = (lines: string[]): boolean =>
  lines.slice(0, 20).some((line) => line.split('\t').some((cell) => isNameRole(roleOf(cell))))

/** Of several sheets, those with a heading of names are read, and each is a class. */
function joined(parts: Map<Part, string[]>): string {
  const sheets = [...parts].filter(([{ sheet }]) => sheet !== undefined)
  const headed = sheets.filter(([, lines]) => hasNameHeading(lines))
  const read = headed.length > 0 ? headed : [...parts]
  const titleOf = ({ name }: Part): string[] =>
    name && sheets.length > 1 && read.length > 1 ? [`${name}:`] : []
  return read.flatMap(([part, lines]) => [...titleOf(part), ...lines]).join('\n')
}

/** Reads a spreadsheet or a document as the text that copying it would give. */
export async function textOfClassFile({ fileName, contents }: ClassFile): Promise<ClassFileText> {
  // The delimiter of a class list is found later, by its headings.
  const read = await openDocument(inMemory(contents), { name: fileName.replace(/\.[ct]sv$/i, '.txt') })
  if (!read.ok) return read
  const parts = new Map<Part, string[]>()
  let length = 0
  let hiddenRows = 0
  for (const block of read.value.blocks) {
    if (block.marks.hidden) hiddenRows++
    if (block.marks.hidden || block.marks.margin) continue
    const lines = parts.get(block.part) ?? []
    const line = lineOf(block)
    lines.push(line)
    parts.set(block.part, lines)
    if ((length += line.length + 1) > MOST_CHARACTERS) return fail({ code: 'too-large' })
  }
  return ok({ text: joined(parts), hiddenRows })
}
