import { headingOfStyle } from './blocks'
import type { Look } from './flow'
import { attribute, children, numberAt, type Element } from './xml'

/** What an OpenDocument style says, with all that it inherits. It has no keys for what it leaves open. */
export interface OpenStyle extends Look {
  isHidden?: boolean
  font?: string
  heading?: number
  indent?: number
}

const STEPS_PER_UNIT: Record<string, number> = { in: 2, cm: 2 / 2.54, mm: 2 / 25.4, pt: 2 / 72 }

function stepsOf(length: string): number {
  return Math.max(0, Math.round(parseFloat(length) * (STEPS_PER_UNIT[length.slice(-2)] ?? 0)))
}

function ownStyleOf(style: Element): OpenStyle {
  function read<Value>(name: string, convert: (value: string) => Value): Value | undefined {
    const value = children(style)
      .map((properties) => attribute(properties, name))
      .find(Boolean)
    return value === undefined ? undefined : convert(value)
  }
  const name = attribute(style, 'name')?.replaceAll('_20_', ' ') ?? ''
  const said = {
    bold: read('font-weight', (weight) => weight === 'bold' || Number(weight) >= 600),
    italic: read('font-style', (slant) => slant !== 'normal'),
    isHidden:
      read('display', (display) => ['none', 'false'].includes(display)) ??
      read('visibility', (visibility) => visibility === 'hidden'),
    font: read('font-name', (font) => font.replace(/(?<=[a-z])\d+$/, '')),
    heading: headingOfStyle(name) ?? numberAt(style, 'default-outline-level'),
    indent: read('margin-left', stepsOf),
  }
  return Object.fromEntries(Object.entries(said).filter(([, value]) => value !== undefined))
}

/** The styles of an OpenDocument file, gathered as they are met. */
export class OpenStyles {
  private readonly all = new Map<string, { own: OpenStyle; parent: string | undefined }>()
  private readonly resolved = new Map<string, OpenStyle>()

  /** Takes in a `style:style`. */
  add(style: Element): void {
    const key = `${attribute(style, 'family')} ${attribute(style, 'name')}`
    this.all.set(key, { own: ownStyleOf(style), parent: attribute(style, 'parent-style-name') })
    this.resolved.clear()
  }

  /** The style of a family and a name. */
  named(family: string, name: string | undefined): OpenStyle {
    const key = `${family} ${name}`
    const known = this.resolved.get(key)
    const style = this.all.get(key)
    if (known || !style) return known ?? {}
    // Set beforehand, so that a style which is its own ancestor ends the search.
    this.resolved.set(key, style.own)
    const whole = { ...this.named(family, style.parent), ...style.own }
    this.resolved.set(key, whole)
    return whole
  }

  /** The style that an element names. */
  of(family: string, element: Element): OpenStyle {
    return this.named(family, element.attributes['text:style-name'] ?? attribute(element, 'style-name'))
  }
}
