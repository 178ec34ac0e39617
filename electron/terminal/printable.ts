/** Control characters, line separators and the marks that reorder a line. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** One line of text that a terminal shows and cannot take for a command. */
export const printable = (text: string): string => text.replaceAll('\t', ' ').replace(UNSAFE, '\ufffd')

/** JSON on one line, in which the same characters are escaped rather than lost. */
export function printableJson(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(UNSAFE, escape)
}
