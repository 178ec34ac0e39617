const NAMED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    shy: '',
    szlig: 'ß',
    oelig: 'œ',
    aelig: 'æ',
    oslash: 'ø',
    iquest: '¿',
    iexcl: '¡',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
  }),
)

/** `&eacute;` and its kind are a letter and the name of an accent. */
const ACCENTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    ring: '\u030a',
    caron: '\u030c',
    cedil: '\u0327',
  }),
)

function characterNamed(name: string): string | undefined {
  if (name.startsWith('#')) {
    const point = Number(name.replace(/^#x/i, '0x').replace('#', ''))
    return point <= 0x10ffff ? String.fromCodePoint(point) : undefined
  }
  const accent = ACCENTS.get(name.slice(1))
  return NAMED.get(name) ?? (accent && name.charAt(0) + accent)
}

/** A text with the characters that `&amp;`, `&#233;` and the like stand for. An unknown one stays as it is. */
export const withEntitiesDecoded = (text: string): string =>
  text.includes('&')
    ? text.replace(/&(#?\w{1,10});/g, (all, name: string) => characterNamed(name) ?? all)
    : text

/** The text of a piece of HTML. A tag that breaks the line leaves a space. */
export function htmlToText(html: string): string {
  const text = html
    .replace(/<(style|script)\b[^<>]*>[^<]*<\/\1>/gi, '')
    .replace(/<\/?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<[/!]?[a-z-][^<>]*>/gi, '')
  return withEntitiesDecoded(text)
}
