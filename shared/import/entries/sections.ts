import type { Part } from '../document'
import { shortened } from '../entry'
import type { Row } from '../row'
import { isSetting, valueOfSetting } from './settings'

/** Labels rank below every heading. */
const LABEL_LEVEL = 10

/** The text of a title or a label, without the signs that made it one. */
export function headingOf({ text, cells, filled, isLine }: Row): string {
  if (isSetting(text)) return valueOfSetting(text)
  const whole = isLine || filled === 1 ? text : cells.filter((cell) => cell.trim()).join(' – ')
  return shortened(whole).replace(/^[-#=*~\s]+|[-#=*~:：\s]+$/g, '')
}

/** Follows which section the rows of a document are in: its sheet or deck, its headings, and its group. */
export class SectionTrail {
  #part?: Part
  #headings: { level: number; name: string }[] = []
  #name = ''
  /** The last name in each sublist's column of sections, which holds until the next. */
  #groups: string[] = []

  /** Moves on to a row. */
  enter({ block: { part } }: Row): void {
    if (part === this.#part) return
    if (part.name !== this.#part?.name || part.sheet !== this.#part?.sheet) this.#headings = []
    this.#part = part
    this.#groups = []
    this.#rename()
  }

  /** Opens the section that a row names. */
  open(row: Row): void {
    const level = row.block.marks.heading ?? LABEL_LEVEL
    this.#headings = [
      ...this.#headings.filter((other) => other.level < level),
      { level, name: headingOf(row) },
    ]
    this.#rename()
  }

  /** The section of a word in the present row. */
  sectionOf(sublist: number, group: string | undefined): string {
    if (group === undefined) return this.#name
    const name = (this.#groups[sublist] = group || (this.#groups[sublist] ?? ''))
    return this.#name && name && this.#name !== name ? `${this.#name} › ${name}` : name || this.#name
  }

  #rename(): void {
    const names = [shortened(this.#part?.name ?? ''), ...this.#headings.map(({ name }) => name)]
    this.#name = [...new Set(names.filter(Boolean))].slice(-2).join(' › ')
  }
}
