/** The level of heading that one of a word processor's built-in styles stands for, by its name. */
export function headingOfStyle(name: string): number | undefined {
  if (/^(sub)?title$/i.test(name)) return /^sub/i.test(name) ? 2 : 0
  const level = /^heading ?([1-9])$/i.exec(name)?.[1]
  return level === undefined ? undefined : Number(level)
}

/** The level of heading for Word's outline level, which counts from 0 and has 9 for body text. */
export const headingOfOutline = (level: number | undefined): number | undefined =>
  level !== undefined && level >= 0 && level < 9 ? level + 1 : undefined

/** The steps of half an inch in a margin that Word gives in twips. */
export const indentOfTwips = (twips = 0): number => Math.max(0, Math.round(twips / 720))
