const ESCAPE = /\\(?:u\{([\da-fA-F]+)\}|u([\da-fA-F]{4})|U([\da-fA-F]{8})|x([\da-fA-F]{2})|(\r?\n)|([^]))/g
const CONTROLS = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', f: ' ', v: ' ' }))

function characterOf([, ...groups]: (string | undefined)[]): string {
  const [braced, short, long, byte, , other = ''] = groups
  const point = Number.parseInt(braced ?? short ?? long ?? byte ?? '', 16)
  return point <= 0x10ffff ? String.fromCodePoint(point) : (CONTROLS.get(other) ?? other)
}

/** The text of a string as Python or JavaScript writes it, with any prefix and quotes. */
export function stringOf(literal: string): string {
  const [, prefix = '', quote = ''] = /^([a-z]*)("""|'''|["'`])/i.exec(literal) ?? []
  const inside = literal.slice(prefix.length + quote.length, -quote.length)
  if (/r/i.test(prefix)) return inside
  return inside.replace(ESCAPE, (...match: string[]) => characterOf(match))
}
