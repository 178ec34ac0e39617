import type { OpenStyle, OpenStyles } from './odf-styles'
import { shownIn } from './symbols'
import { attribute, numberAt, type Element } from './xml'

/** Where the content of a paragraph goes. */
export interface InlineSink {
  /** A line break comes as `\n`. */
  write(text: string, style: OpenStyle): void
  /** A note, a frame or a shape. */
  anchor?(element: Element): void
}

const UNSHOWN = new Set(['annotation', 'placeholder', 'hidden-text', 'number', 'script', 'event-listeners'])
const MOST_SPACES = 100

function characterOf(element: Element): string | undefined {
  if (element.name === 's') return ' '.repeat(Math.min(numberAt(element, 'c') ?? 1, MOST_SPACES))
  if (element.name === 'tab') return '\t'
  return element.name === 'line-break' ? '\n' : undefined
}

const isAnchored = (element: Element): boolean =>
  ['note', 'frame'].includes(element.name) || attribute(element, 'anchor-type') !== undefined

/** Goes through what an OpenDocument paragraph, or a span in one, shows. */
export function writeInline(parent: Element, style: OpenStyle, styles: OpenStyles, sink: InlineSink): void {
  for (const node of parent.children) {
    const text =
      typeof node === 'string' ? shownIn(style.font, node.replace(/[ \t\r\n]+/g, ' ')) : characterOf(node)
    if (text !== undefined && !style.isHidden) sink.write(text, style)
    if (typeof node === 'string' || text !== undefined || UNSHOWN.has(node.name)) continue
    if (isAnchored(node)) sink.anchor?.(node)
    else if (node.name === 'ruby-text')
      writeInline({ ...node, children: ['(', ...node.children, ')'] }, style, styles, sink)
    else writeInline(node, { ...style, ...styles.of('text', node) }, styles, sink)
  }
}
