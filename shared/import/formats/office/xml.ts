import { SaxesParser } from 'saxes'

/** An element, named without its prefix: writers are free to choose those. */
export interface Element {
  name: string
  attributes: Record<string, string>
  children: (Element | string)[]
}

type Handlers = Record<string, (element: Element) => void>

/** What to do at elements, by their names. The walk goes into any element that is not taken whole. */
export interface Visitor {
  /** These come with their children. */
  whole?: Handlers
  /** These come at their start and their end, and their children may be absent. */
  open?: Handlers
  close?: Handlers
}

const STEP_BYTES = 64 * 1024

/** For an element whose content is to be left out. */
export const ignore = (): void => {}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1)

const handlerOf = (handlers: Handlers | undefined, { name }: Element): Handlers[string] | undefined =>
  handlers && Object.hasOwn(handlers, name) ? handlers[name] : undefined

/** An attribute by its name without a prefix. One that has a prefix wins, as `r:id` does over `id`. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  if (!element) return undefined
  for (const key in element.attributes) {
    if (key.endsWith(name) && key.at(-name.length - 1) === ':') return element.attributes[key]
  }
  return element.attributes[name]
}

/** An attribute that is a number. */
export function numberAt(element: Element | undefined, name: string): number | undefined {
  const number = parseFloat(attribute(element, name) ?? '')
  return Number.isNaN(number) ? undefined : number
}

/** An attribute that says yes or no. */
export function flagAt(element: Element | undefined, name: string): boolean | undefined {
  const value = attribute(element, name)
  return value === undefined ? undefined : !['0', 'false', 'off'].includes(value)
}

/** A child such as `<b/>`, which says yes by being there unless its value says no. */
export function flagIn(parent: Element | undefined, name: string): boolean | undefined {
  const flag = child(parent, name)
  return flag && (flagAt(flag, 'val') ?? true)
}

/** The first child of a name. */
export const child = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find((node): node is Element => typeof node !== 'string' && node.name === name)

/** The children that are elements, or only those of a name. */
export const children = (parent: Element | undefined, name?: string): Element[] =>
  parent?.children.filter(
    (node): node is Element => typeof node !== 'string' && (name === undefined || node.name === name),
  ) ?? []

/** All the text within an element. */
export const textOf = (node: Element | string | undefined): string =>
  typeof node === 'object'
    ? node.children.reduce<string>((text, next) => text + textOf(next), '')
    : (node ?? '')

/** Walks the inside of an element that was taken whole. */
export function walkChildren(parent: Element, visitor: Visitor): void {
  for (const element of parent.children) {
    if (typeof element === 'string') continue
    const takeWhole = handlerOf(visitor.whole, element)
    if (takeWhole) takeWhole(element)
    else {
      handlerOf(visitor.open, element)?.(element)
      walkChildren(element, visitor)
      handlerOf(visitor.close, element)?.(element)
    }
  }
}

/** Turns a parser's events into a visitor's. Of the forms in `AlternateContent` it passes on only the first. */
class Walk {
  private readonly path: Element[] = []
  /** How many of the open elements are being gathered whole, and how many are in an unused form. */
  private gathered = 0
  private unused = 0
  private lastClosed = ''

  constructor(private readonly visitor: Visitor) {}

  open(element: Element): void {
    const isLaterForm = this.lastClosed === 'Choice'
    this.lastClosed = ''
    if (this.unused > 0 || isLaterForm) return void this.unused++
    if (this.gathered > 0) this.path.at(-1)?.children.push(element)
    if (this.gathered > 0 || handlerOf(this.visitor.whole, element)) this.gathered++
    else handlerOf(this.visitor.open, element)?.(element)
    this.path.push(element)
  }

  text(text: string): void {
    if (this.gathered > 0 && this.unused === 0) this.path.at(-1)?.children.push(text)
  }

  close(name: string): void {
    this.lastClosed = name
    if (this.unused > 0) return void this.unused--
    const element = this.path.pop()
    if (!element) return
    if (this.gathered === 0) handlerOf(this.visitor.close, element)?.(element)
    else if (--this.gathered === 0) handlerOf(this.visitor.whole, element)?.(element)
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8'
}

/** Walks a part as it is parsed, so that a huge one is never held as a tree. It throws if that is not XML. */
export function walkXml(bytes: Uint8Array | undefined, visitor: Visitor): void {
  if (!bytes) return
  const walk = new Walk(visitor)
  const parser = new SaxesParser({ position: false, xmlns: false })
  parser.on('opentag', ({ name, attributes }) =>
    walk.open({ name: localName(name), attributes, children: [] }),
  )
  parser.on('closetag', ({ name }) => walk.close(localName(name)))
  parser.on('text', (text) => walk.text(text))
  parser.on('cdata', (text) => walk.text(text))
  const decoder = new TextDecoder(encodingOf(bytes), { fatal: true })
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    parser.write(decoder.decode(bytes.subarray(start, start + STEP_BYTES), { stream: true }))
  }
  parser.close()
}

/** The elements of a name in a small part, each with its children. */
export function elementsIn(bytes: Uint8Array | undefined, name: string): Element[] {
  const found: Element[] = []
  walkXml(bytes, { whole: { [name]: (element) => found.push(element) } })
  return found
}
