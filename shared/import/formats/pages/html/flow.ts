import type { Marks } from '../../../document'
import type { Draft } from '../drafts'
import type { Look } from './look'
import { lineOf, type Run } from './runs'

/** Gathers running text into lines, as a browser lays it out. */
export class Flow {
  private runs: Run[] = []
  private line = 0
  /** The marks of the line's pictures. */
  private pictures = ''
  /** What the next line with any text is marked as. */
  private coming: Marks = {}

  /** Adds text to the line. White space that the look does not keep becomes one space, or one tab. */
  add(source: string, look: Look, line: number): void {
    let text = look.keepsSpaces
      ? source
      : source.replace(/[ \t\r\n\f]+/g, (gap) => (/^\t+$/.test(gap) ? '\t' : ' '))
    const last = this.runs.at(-1)
    if (
      !look.keepsSpaces &&
      (!last || (/[ \t]$/.test(last.text) && !last.look.hidden && !last.look.isControl))
    )
      text = text.replace(/^[ \t]/, '')
    if (text === '') return
    if (!last) this.line = line
    this.runs.push({ text, look })
  }

  addPicture(mark: string): void {
    this.pictures += mark
  }

  /** Parts what follows from the text before it, unless a sign does so already. */
  part(look: Look): void {
    const last = this.runs.findLast((run) => run.text.trim() !== '')
    if (last && !/[-–—:=：]\s*$/.test(last.text)) this.runs.push({ text: '\t', look })
  }

  mark(marks: Marks): void {
    Object.assign(this.coming, marks)
  }

  /** Ends the line, and says whether it had any text. */
  end(into: Draft[], partsTerms: boolean): boolean {
    const { runs, coming, pictures } = this
    const line = lineOf(runs, partsTerms)
    this.runs = []
    this.pictures = ''
    if (!line) {
      if (pictures) into.push({ line: this.line, cells: [pictures], marks: {} })
      if (runs.some((run) => run.text.includes('\u00A0'))) coming.afterGap = true
      return false
    }
    const depth = runs[0]?.look.depth ?? 0
    const spaces = runs[0]?.look.keepsSpaces && /^(?: {2}|\t)/.test(runs[0].text) ? 1 : 0
    const indent = Math.max(0, coming.item ? depth - 1 : depth + spaces)
    const marks = { ...line.marks, ...coming, indent }
    if (marks.afterGap) marks.afterBreak = false
    into.push({ line: this.line, cells: [line.text + pictures], marks })
    this.coming = {}
    return true
  }
}
