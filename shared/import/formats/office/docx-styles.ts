import { headingOfOutline, headingOfStyle, indentOfTwips, type LooseMarks } from './blocks'
import type { Look } from './flow'
import { attribute, child, children, elementsIn, flagAt, flagIn, numberAt, type Element } from './xml'

/** How a run looks, with all that it inherits. */
export interface RunLook extends Look {
  isHidden: boolean
  font: string | undefined
}

const valueIn = (parent: Element | undefined, name: string): string | undefined =>
  attribute(child(parent, name), 'val')

/** What the first of several layers of properties says, of those that say anything. */
function firstOf<Value>(layers: (Element | undefined)[], read: (layer: Element) => Value): Value | undefined {
  for (const layer of layers) {
    const value = layer && read(layer)
    if (value !== undefined) return value
  }
  return undefined
}

const outlineOf = (properties: Element | undefined): number | undefined =>
  numberAt(child(properties, 'outlineLvl'), 'val')

/** The levels of lists that show no bullet or number, each as `numId level`. */
function unmarkedLevels(numbering: Uint8Array | undefined): Set<string> {
  const [root] = elementsIn(numbering, 'numbering')
  const kinds = new Map(children(root, 'abstractNum').map((kind) => [attribute(kind, 'abstractNumId'), kind]))
  const levels = children(root, 'num').flatMap((list) =>
    children(kinds.get(valueIn(list, 'abstractNumId')), 'lvl')
      .filter((level) => valueIn(level, 'numFmt') === 'none')
      .map((level) => `${attribute(list, 'numId')} ${attribute(level, 'ilvl')}`),
  )
  return new Set(levels)
}

/** The styles and lists of a Word document, which tell what a paragraph or a run inherits. */
export class WordStyles {
  private readonly byId: Map<string | undefined, Element>
  private readonly chains = new Map<string | undefined, Element[]>()
  private readonly defaultId: string | undefined
  private readonly unmarked: Set<string>

  constructor(styles: Uint8Array | undefined, numbering: Uint8Array | undefined) {
    const all = elementsIn(styles, 'style')
    const usual = all.find((style) => attribute(style, 'type') === 'paragraph' && flagAt(style, 'default'))
    this.byId = new Map(all.map((style) => [attribute(style, 'styleId') ?? '', style]))
    this.defaultId = attribute(usual, 'styleId')
    this.unmarked = unmarkedLevels(numbering)
  }

  /** The marks of a paragraph, from its `pPr`. */
  marksOf(properties: Element | undefined): LooseMarks {
    const id = valueIn(properties, 'pStyle') ?? this.defaultId
    const layers = [properties, ...this.chainOf(id).map((style) => child(style, 'pPr'))]
    const list = firstOf(layers, (layer) => valueIn(child(layer, 'numPr'), 'numId')) ?? '0'
    const level = firstOf(layers, (layer) => valueIn(child(layer, 'numPr'), 'ilvl')) ?? '0'
    const item = list !== '0' && !this.unmarked.has(`${list} ${level}`)
    const margin = firstOf(
      layers,
      (layer) => numberAt(child(layer, 'ind'), 'left') ?? numberAt(child(layer, 'ind'), 'start'),
    )
    const heading = this.headingByName(id) ?? headingOfOutline(firstOf(layers, outlineOf))
    return { heading, item, indent: item ? Number(level) : indentOfTwips(margin) }
  }

  /** The look of a run, from its `rPr` and its paragraph's `pPr`. */
  lookOf(run: Element | undefined, paragraph: Element | undefined): RunLook {
    const own = this.chainOf(valueIn(run, 'rStyle'))
    const styles = [...own, ...this.chainOf(valueIn(paragraph, 'pStyle') ?? this.defaultId)]
    const layers = [run, ...styles.map((style) => child(style, 'rPr'))]
    const has = (name: string): boolean => firstOf(layers, (layer) => flagIn(layer, name)) ?? false
    const script = flagIn(run, 'rtl') || flagIn(run, 'cs') ? 'Cs' : ''
    return {
      bold: has(`b${script}`),
      italic: has(`i${script}`),
      isHidden: has('vanish'),
      font: firstOf(layers, (layer) => attribute(child(layer, 'rFonts'), 'ascii')),
    }
  }

  private headingByName(id: string | undefined): number | undefined {
    return (
      firstOf(this.chainOf(id), (style) => headingOfStyle(valueIn(style, 'name') ?? '')) ??
      headingOfStyle(id ?? '')
    )
  }

  /** A style and those that it is based on, nearest first. */
  private chainOf(id: string | undefined): Element[] {
    const known = this.chains.get(id)
    if (known) return known
    const chain: Element[] = []
    for (let style = this.byId.get(id); style && !chain.includes(style);) {
      chain.push(style)
      style = this.byId.get(valueIn(style, 'basedOn'))
    }
    this.chains.set(id, chain)
    return chain
  }
}
