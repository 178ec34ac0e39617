/** How text is shown, as an element hands it down to those within it. */
export interface Look {
  bold?: boolean
  italic?: boolean
  hidden?: boolean
  /** A button, an icon or the mark of a footnote, which is no part of the text beside it. */
  isControl?: boolean
  margin?: boolean
  isInArticle?: boolean
  keepsSpaces?: boolean
  heading?: number
  /** How many lists it is within. */
  depth?: number
}

/** An opening tag. */
export interface Tag {
  name: string
  attributes: Record<string, string>
  classes: string[]
  /** Its declarations, in small letters and without white space. */
  style: string
}

const oneOf = (names: string): RegExp => new RegExp(`^(?:${names.replaceAll(' ', '|')})$`, 'i')

const BLOCKS = oneOf(
  'address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure ' +
    'footer form h[1-6] header hr legend li main menu nav ol p pre section summary table td th tr ul',
)
const UNSHOWN = oneOf(
  'script style title template noscript svg select datalist iframe object audio video canvas xml rp annotation',
)
const HIDING_CLASSES = oneOf('hidden sr-only visually-hidden screen-reader-text')
const CONTROL_CLASSES = oneOf('material-(?:icons|symbols).* mw-editsection reference footnote-ref headerlink')
const MARGIN_ROLES = oneOf('navigation banner contentinfo complementary search')
const MARGIN_NAMES = oneOf(
  '(?:(?:site|page|main|top|primary)[-_]?)?(?:nav|navbar|navigation|menubar|footer) (?:site|main|top|nav|primary|dropdown)[-_]?menu navbox sidebar breadcrumbs? toc masthead topbar',
)
const MEANING_CLASSES = /(?:^|[-_])(?:def|definition|meaning|translation)$/i

/** Whether an element stands on lines of its own. */
export const isBlock = ({ name, style }: Tag): boolean =>
  style.includes('display:block') || (BLOCKS.test(name) && !/display:inline(?:;|$)/.test(style))

/** Whether an element holds no text for readers. Word writes out the bullet of a list item in such a one. */
export const isUnshown = ({ name, style }: Tag): boolean =>
  UNSHOWN.test(name) || style.includes('mso-list:ignore')

/** Whether an element is named as the meaning of the word before it, from which only styles may part it. */
export const isMeaning = ({ classes }: Tag): boolean => classes.some((name) => MEANING_CLASSES.test(name))

/** The level, from 1, of a paragraph that Word has made a list item. */
export const wordListLevel = ({ style }: Tag): number =>
  Number(/mso-list:l\d+level(\d)/.exec(style)?.[1] ?? 0)

function isMargin({ name, attributes, classes }: Tag, outer: Look): boolean {
  if (name === 'body' || name === 'html') return false
  if (name === 'nav' || name === 'footer' || MARGIN_ROLES.test(attributes.role ?? '')) return true
  if (name === 'div' && /^(?:header|footer)$/.test(attributes.title ?? '')) return true
  if (/^(?:header|aside)$/.test(name) && !outer.isInArticle) return true
  return [attributes.id ?? '', ...classes].some((each) => MARGIN_NAMES.test(each))
}

function typeOf({ name, style }: Tag): Look {
  const look: Look = {}
  const weight = [...style.matchAll(/(?:^|;)font-weight:(\w+)/g)].at(-1)?.[1]
  const slant = [...style.matchAll(/(?:^|;)font-style:(\w+)/g)].at(-1)?.[1]
  const spaces = /white-space(?:-collapse)?:([\w-]+)/.exec(style)?.[1]
  if (name === 'b' || name === 'strong') look.bold = true
  if (name === 'i' || name === 'em') look.italic = true
  if (name === 'pre' || name === 'textarea') look.keepsSpaces = true
  if (weight && weight !== 'inherit') look.bold = weight.startsWith('bold') || Number(weight) >= 600
  if (slant && slant !== 'inherit') look.italic = slant !== 'normal'
  if (spaces && spaces !== 'inherit') look.keepsSpaces = /^(?:pre|break-spaces)/.test(spaces)
  return look
}

/** The look of an element within another. */
export function lookOf(tag: Tag, outer: Look): Look {
  const { name, attributes, classes, style } = tag
  const look = { ...outer, ...typeOf(tag) }
  const isStyledAway = /(?:^|;)(?:display:none|visibility:hidden|mso-hide:all)/.test(style)
  if ('hidden' in attributes || isStyledAway) look.hidden = true
  if (classes.some((each) => HIDING_CLASSES.test(each)) && !/:/.test(classes.join())) look.hidden = true
  if (name === 'button' || classes.some((each) => CONTROL_CLASSES.test(each))) look.isControl = true
  if (isMargin(tag, outer)) look.margin = true
  if (name === 'main' || attributes.role === 'main') Object.assign(look, { isInArticle: true, margin: false })
  if (name === 'article' || name === 'section') look.isInArticle = true
  if (/^h[1-6]$/.test(name)) look.heading = Number(name[1])
  if (name === 'caption') look.heading = 6
  if (classes.includes('MsoTitle')) look.heading = 0
  if (name === 'ul' || name === 'ol') look.depth = (outer.depth ?? 0) + 1
  if (wordListLevel(tag) > 0) look.depth = wordListLevel(tag)
  return look
}

const squeezed = (style: string): string => style.replace(/\s/g, '').toLowerCase()

/** The bold and italic that a style sheet gives to single classes, as Excel and Google Docs write them. */
export function classStyles(sheet: string): [name: string, style: string][] {
  return sheet.split('}').flatMap((rule) => {
    const [selector = '', body = ''] = rule.split('{')
    const name = /^\.([\w-]+)$/.exec(selector.trim())?.[1]
    const type = squeezed(body).match(/(?<![\w-])font-(?:weight|style):\w+/g)
    return name && type ? [[name, type.join(';')] as [string, string]] : []
  })
}

/** A tag, with the styles of its classes before its own. */
export function tagOf(name: string, attributes: Record<string, string>, sheet: Map<string, string>): Tag {
  const classes = attributes.class?.split(/\s+/) ?? []
  const styles = [...classes.flatMap((each) => sheet.get(each) ?? []), squeezed(attributes.style ?? '')]
  return { name, attributes, classes, style: styles.join(';') }
}
