import type { Draft } from '../drafts'

const FIELD = /^[\w-]+:(?:\s|$)/
const SETTING = /^(title|language|lives|accents):\s*(["']?)(.+)\2$/i

/** The settings in a text's front matter, and how many lines that takes up. */
export function frontMatterOf(lines: string[]): { settings: Draft[]; length: number } {
  const end = lines.findIndex((line, index) => index > 0 && /^(?:---|\.\.\.)\s*$/.test(line))
  const fields = lines[0]?.trim() === '---' && end > 1 ? lines.slice(1, end) : []
  const isYaml = fields.every((line) => FIELD.test(line) || /^(?:[\s#-]|$)/.test(line))
  const isWholeText = lines.slice(end + 1).every((line) => line.trim() === '')
  if (!isYaml || !FIELD.test(fields[0] ?? '') || isWholeText) return { settings: [], length: 0 }
  const settings = fields.flatMap((field, index) => {
    const [, key = '', , value] = SETTING.exec(field.trimEnd()) ?? []
    const name = key.toLowerCase()
    if (value === undefined) return []
    return [{ line: index + 2, cells: [`# ${name}: ${value}`], marks: {} }]
  })
  return { settings, length: end + 1 }
}
