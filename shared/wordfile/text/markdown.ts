/** The line that opens or closes a block of code. */
export const isFence = (line: string): boolean => /^(`{3,}|~{3,}) ?[\w-]*$/.test(line)

/** A row of dashes or the like, under a heading or across the page. */
export const isRule = (line: string): boolean => /^(-{3,}|={3,}|\*{3,}|_{3,})$/.test(line)

/** The `|---|---|` under the header of a table. */
export const isTableRule = (line: string): boolean =>
  /^[-|: ]+$/.test(line) && line.includes('|') && line.includes('-')

/** The cells of a `| one | two |` line. */
export const tableCells = (line: string): string[] =>
  line
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll('\\|', '|').trim())

/** A text without the marks for bold, italics, code and links. */
export function withoutInlineMarks(text: string): string {
  if (!/[*_`[\\]/.test(text)) return text
  return text
    .replace(/\[([^[\]]{1,200})\]\([^()]{0,500}\)/g, '$1')
    .replace(/(?<![\p{L}\p{N}\\])(\*{1,3}|_{1,3}|`)([^\s*_`][^*`]{0,400}?)\1(?![\p{L}\p{N}])/gu, '$2')
    .replace(/\\([*_`#.[\]-])/g, '$1')
}

/** A text whose front matter, between two `---` lines at the top, is turned into `#` lines. */
export const withFrontMatterAsRemarks = (text: string): string =>
  text.replace(/^---\n(?:\w+:.*\n(?:[ -] .*\n){0,50}){1,50}---(?=\n|$)/, (block) =>
    block.replace(/^(\w+: *)["'](.*)["']$/gm, '$1$2').replace(/^/gm, '#'),
  )
