import { linked, mediumOf, withoutFolders, type Medium, type MediumKind } from '../../media/medium'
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
  /** It leads out of the file. */
  isExternal: boolean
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
  private readonly names: Map<string, string>

  constructor(private readonly zip: Zip) {
    this.names = new Map(zip.names.map((name) => [keyOf(name), name]))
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
      isExternal: attribute(link, 'TargetMode') === 'External',
    }))
  }

  /** The picture or the sound that a relationship leads to. */
  mediumAt(kind: MediumKind, link: Link | undefined): Medium | undefined {
    if (!link || link.isExternal) return link && linked(kind)
    const part = this.names.get(keyOf(link.target)) ?? link.target
    return mediumOf(kind, withoutFolders(part), this.zip.sizeOf(part))
  }

  /** The name of the part that the others hang from. */
  mainPart(usualName: string): string {
    return targetOfType(this.linksOf(''), 'officeDocument') ?? usualName
  }
}

/** Where the first relationship of a type leads. */
export const targetOfType = (links: Link[], wanted: string): string | undefined =>
  links.find(({ type }) => type === wanted)?.target

/** Gives a way to find a relationship by its id. */
export function linksById(links: Link[]): (id: string | undefined) => Link | undefined {
  const byId = new Map(links.map((link) => [link.id, link]))
  return (id) => byId.get(id ?? '')
}
