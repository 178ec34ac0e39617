import { withEntitiesDecoded } from '../text/html'

/** An opening or closing tag. `<a/>` gives one of each. */
export interface Tag {
  /** Without its namespace prefix. */
  name: string
  opens: boolean
  attributes: string
  /** The raw text between an opening tag and the next tag. */
  text: string
  offset: number
}

const TAG = /<(\/?)(?:[\w.-]+:)?([\w.-]+)((?:\s[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*)?\/?)>([^<]*)/g

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

/** XML with its comments removed and its CDATA as ordinary text. One that is never closed runs to the end. */
const withoutSections = (xml: string): string =>
  xml.replace(/<!--[^]*?(?:-->|$)|<!\[CDATA\[([^]*?)(?:\]\]>|$)/g, (_, data: string = '') => escaped(data))

/**
 * The tags of a part of an Office file, one at a time: a tree of a large sheet would take gigabytes.
 * Throws if they do not nest, or if there are none.
 */
export function* tagsOf(xml: string): Generator<Tag> {
  const open: string[] = []
  let isEmpty = true
  for (const match of (xml.includes('<!') ? withoutSections(xml) : xml).matchAll(TAG)) {
    const [, slash, name = '', attributes = '', text = ''] = match
    const closes = slash === '/' || attributes.endsWith('/')
    if (slash && open.pop() !== name) throw new SyntaxError(`Unexpected </${name}>`)
    if (!closes) open.push(name)
    if (!slash) yield { name, opens: true, attributes, text: closes ? '' : text, offset: match.index }
    if (closes) yield { name, opens: false, attributes: '', text: '', offset: match.index }
    isEmpty = false
  }
  if (isEmpty || open.length > 0) throw new SyntaxError('The XML is cut short')
}

/** The opening tags of one name. */
export function* tagsNamed(xml: string, name: string): Generator<Tag> {
  for (const tag of tagsOf(xml)) if (tag.opens && tag.name === name) yield tag
}

/** A function that gives the value of one attribute of a tag, whatever its prefix. */
export function attribute(name: string): (tag: Tag) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`)
  return ({ attributes }) => {
    const found = pattern.exec(attributes)
    return found ? withEntitiesDecoded(found[1] ?? found[2] ?? '') : undefined
  }
}

/** The text that follows an opening tag. */
export const textOf = (tag: Tag): string => withEntitiesDecoded(tag.text)
