import { Refusal, valueOf } from './refusal'
import { attribute, elementsIn } from './xml'
import type { Zip } from './zip'

/** A part's relationship to another. */
export interface Link {
  id: string
  /** The last word of its type, such as `styles`. */
  type: string
  /** The name of the part that it leads to. */
  target: string
}

/** Names of parts are compared without regard to case or to `%20` for a space. */
const keyOf = (name: string): string => name.replaceAll('%20', ' ').toLowerCase()

function resolve(folder: string, target: string): string {
  const steps: string[] = []
  for (const step of (target.startsWith('/') ? target : folder + target).split(/[/\\]/)) {
    if (step === '..') steps.pop()
    else if (step !== '' && step !== '.') steps.push(step)
  }
  return steps.join('/')
}

/** The XML parts of a Word, Excel or PowerPoint file, found through their relationships. It throws at damage. */
export class Package {
  private readonly parts: Map<string, Uint8Array>

  constructor(zip: Zip) {
    const parts = valueOf(zip.readAll(zip.names.filter((name) => /\.(xml|rels)$/i.test(name))))
    this.parts = new Map([...parts].map(([name, part]) => [keyOf(name), part]))
  }

  /** A part that a file can do without. */
  find(name: string | undefined): Uint8Array | undefined {
    return name === undefined ? undefined : this.parts.get(keyOf(name))
  }

  /** A part without which some of the text would be missing. */
  get(name: string | undefined): Uint8Array {
    const part = this.find(name)
    if (!part) throw new Refusal({ code: 'damaged' })
    return part
  }

  /** The relationships of a part, or for '' those of the package. */
  linksOf(name: string): Link[] {
    const folder = name.slice(0, name.lastIndexOf('/') + 1)
    const links = elementsIn(this.find(`${folder}_rels/${name.slice(folder.length)}.rels`), 'Relationship')
    return links.map((link) => ({
      id: attribute(link, 'Id') ?? '',
      type: attribute(link, 'Type')?.split('/').at(-1) ?? '',
      target: resolve(folder, attribute(link, 'Target') ?? ''),
    }))
  }

  /** The name of the part that the others hang from. */
  mainPart(usualName: string): string {
    return targetOfType(this.linksOf(''), 'officeDocument') ?? usualName
  }
}

/** Where the first relationship of a type leads. */
export const targetOfType = (links: Link[], wanted: string): string | undefined =>
  links.find(({ type }) => type === wanted)?.target

/** Where the relationship with an id leads. */
export const targetOfId = (links: Link[], wanted: string | undefined): string | undefined =>
  links.find(({ id }) => id === wanted)?.target
