const ENDING =
  /^(-\p{L}{1,6}|[aeo]s?|um|in|innen|ne|le|se|ve|te|[ée]e|trice|rice|euse|ère|ive|esa|ora|ая|ое)$/u

/** Each ending, and the one whose place it takes. */
const REPLACED = [
  [/^(as?|um)$/, /(os?|us|e)$/],
  [/^trice$/, /teur$/],
  [/^(rice|euse)$/, /eu[rx]$/],
  [/^ère$/, /er$/],
  [/^ive$/, /if$/],
  [/^ve$/, /f$/],
  [/^se$/, /[rx]$/],
  [/^(ая|ое)$/, /[ыио]й$/],
] as const

/** `alto` with `a` is `alta`, `acteur` with `trice` is `actrice`, and `petit` with `e` is `petite`. */
export function withEnding(word: string, written: string): string {
  const ending = written.replace(/^-/, '')
  const replaced = REPLACED.find(([form]) => form.test(ending))?.[1]
  return (replaced ? word.replace(replaced, '') : word) + ending
}

/** Whether what follows a word is only another ending for it. */
export const isEndingOf = (word: string, other: string): boolean => word.length > 3 && ENDING.test(other)

/** Forms in full, where any but the first may be only an ending. */
export const spelledOut = ([first = '', ...rest]: readonly string[]): string[] => [
  first,
  ...rest.map((other) => (isEndingOf(first, other) ? withEnding(first, other) : other)),
]
