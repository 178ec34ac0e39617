import { codePoint } from 'dingbat-to-unicode'

/** Office stores a symbol font's characters from here on. */
const SYMBOL_AREA = 0xf000
const IN_SYMBOL_AREA = /[\uf020-\uf0ff]/g

/** Few fonts have the arrows that AutoCorrect takes from Wingdings, so they become the plain ones. */
const PLAIN_ARROWS = [
  { plain: '→', kinds: '🡒🡢🡪🡲🡺🢂⇨⭢➔' },
  { plain: '←', kinds: '🡐🡠🡨🡰🡸🢀⇦⭠' },
  { plain: '↔', kinds: '⬄⭤🡘' },
]

/** Whether a font shows pictures or signs in place of letters. */
export const isSymbolFont = (font: string | undefined): font is string =>
  font !== undefined && /^(symbol|webdings|wingdings( [23])?)$/i.test(font)

/** The character that a code shows in a font. */
export function symbolOf(font: string | undefined, code: number): string {
  const place = code >= SYMBOL_AREA && code <= SYMBOL_AREA + 0xff ? code - SYMBOL_AREA : code
  const symbol = (isSymbolFont(font) && codePoint(font, place)?.string) || String.fromCodePoint(code)
  return PLAIN_ARROWS.find(({ kinds }) => kinds.includes(symbol))?.plain ?? symbol
}

/** A text as a font shows it. */
export const shownIn = (font: string | undefined, text: string): string =>
  isSymbolFont(font)
    ? text.replace(/[!-\u00ff\uf020-\uf0ff]/g, (character) => symbolOf(font, character.charCodeAt(0)))
    : withSymbols(undefined, text)

/** A text whose symbols, but not its letters, are in a font. Where none is named, they are AutoCorrect's. */
export const withSymbols = (font: string | undefined, text: string): string =>
  text.replace(IN_SYMBOL_AREA, (character) => symbolOf(font ?? 'Wingdings', character.charCodeAt(0)))
