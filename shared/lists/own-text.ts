import type { Accents } from '../letters/alphabet'
import { cleanText } from '../import/entry'
import { OWN_FORMAT_LINE } from '../import/make'

/** What the editor's fields say of a list. */
export interface ListSettings {
  title?: string | undefined
  language?: string | undefined
  accents?: Accents | undefined
  lives?: number | undefined
}

const SETTING_LINE = /^#[ \t]*(format|title|language|accents|lives)[ \t]*:[^\r\n]*(?:\r\n?|\n|$)/i

/** The setting lines at the top of a text, by name. A format line that follows others is the last of them. */
function headOf(text: string): Map<string, string> {
  const head = new Map<string, string>()
  for (let rest = text, found; (found = SETTING_LINE.exec(rest)); rest = rest.slice(found[0].length)) {
    const name = found[1]?.toLowerCase() ?? ''
    if (head.has(name)) break
    head.set(name, found[0])
    if (name === 'format' && head.size > 1) break
  }
  return head
}

/** The file of an own list. The format line closes its settings, so no typed line is ever taken for one of them. */
export function makeOwnText({ title = '', language, accents, lives }: ListSettings, typed: string): string {
  const settings = Object.entries({ title: cleanText(title), language, accents, lives })
  const lines = settings.flatMap(([name, value]) => (value ? `# ${name}: ${value}` : []))
  return [...lines, OWN_FORMAT_LINE, typed].join('\n')
}

/** What stands under the setting lines of a text. */
export const typedPartOf = (text: string): string => text.slice([...headOf(text).values()].join('').length)

/** Whether a text names our format, as all that the app writes does. */
export const isSavedByApp = (text: string): boolean => headOf(text).has('format')

/** A text with another title line, and all else as it was. */
export function retitled(text: string, title: string): string {
  const line = `# title: ${cleanText(title)}${/\r\n?|\n/.exec(text)?.[0] ?? '\n'}`
  const head = headOf(text)
  // A new title goes under a format line that comes first, and otherwise at the very top.
  if (!head.has('title') && [...head.keys()][0] !== 'format') return line + text
  return [...head.set('title', line).values(), typedPartOf(text)].join('')
}
