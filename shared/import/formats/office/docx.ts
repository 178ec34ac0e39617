import type { Document, ReadDocument } from '../../document'
import { Pictures } from '../../media/places'
import { WordStory } from './docx-story'
import { WordStyles } from './docx-styles'
import { Flow } from './flow'
import { linksById, Package, targetOfType } from './package'
import { attempt } from './refusal'
import { walkXml } from './xml'
import type { Zip } from './zip'

function documentOf(file: Package): Document {
  const main = file.mainPart('word/document.xml')
  const links = file.linksOf(main)
  const partOfType = (type: string): Uint8Array | undefined =>
    file.find(targetOfType(links, type) ?? `word/${type}.xml`)
  const styles = new WordStyles(partOfType('styles'), partOfType('numbering'))
  const flow = new Flow()
  const pictures = new Pictures()

  function writePart(name: string, margin: boolean): void {
    const linkAt = linksById(file.linksOf(name))
    const story = new WordStory({ flow, styles, file, linkAt, pictures })
    flow.startPart({ margin })
    walkXml(margin ? file.find(name) : file.get(name), story.visitor)
  }

  function writeMargins(wanted: string): void {
    for (const { type, target } of links) if (type === wanted) writePart(target, true)
  }

  writeMargins('header')
  writePart(main, false)
  for (const type of ['footnotes', 'endnotes', 'footer']) writeMargins(type)
  // Word converts a web page that a program has put in a document only when it opens it.
  return {
    ...pictures.takeFrom(flow.finish().blocks),
    ...(links.some(({ type }) => type === 'aFChunk') ? { isPartial: true } : {}),
  }
}

/** Parses a Word document. Its headers come first, and its notes and footers last. */
export const parseDocx = (zip: Zip): ReadDocument => attempt(() => documentOf(new Package(zip)))
