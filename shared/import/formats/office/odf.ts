import type { Document, ReadDocument } from '../../document'
import { Pictures } from '../../media/places'
import { Flow } from './flow'
import { sheetsOf } from './odf-sheets'
import { OpenStory } from './odf-story'
import { OpenStyles } from './odf-styles'
import { attempt, LOCKED, Refusal, valueOf } from './refusal'
import { Slides } from './slides'
import { children, elementsIn, flagAt, walkChildren, walkXml, type Element } from './xml'
import type { Zip } from './zip'

const CONTENT = 'content.xml'
const STYLES = 'styles.xml'
const MANIFEST = 'META-INF/manifest.xml'

/** An OpenDocument file, with its named styles already read. */
interface OpenFile {
  content: Uint8Array
  styles: OpenStyles
  masterPages: Element[]
}

function open(zip: Zip): OpenFile {
  const parts = valueOf(zip.readAll([CONTENT, STYLES, MANIFEST].filter((name) => zip.names.includes(name))))
  if (elementsIn(parts.get(MANIFEST), 'encryption-data').length > 0) throw new Refusal(LOCKED)
  const content = parts.get(CONTENT)
  if (!content) throw new Refusal({ code: 'damaged' })
  const file: OpenFile = { content, styles: new OpenStyles(), masterPages: [] }
  walkXml(parts.get(STYLES), {
    whole: { style: (style) => file.styles.add(style), 'master-page': (page) => file.masterPages.push(page) },
  })
  return file
}

function flowOf(zip: Zip): Document {
  const { content, styles, masterPages } = open(zip)
  const before = new Flow({ margin: true })
  const after = new Flow({ margin: true })
  const flow = new Flow()
  const context = { zip, styles, notes: after, pictures: new Pictures(), slides: new Slides(flow) }
  for (const area of masterPages.flatMap((page) => children(page))) {
    if (!/^(header|footer)/.test(area.name) || flagAt(area, 'display') === false) continue
    walkChildren(area, new OpenStory(area.name.startsWith('header') ? before : after, context).visitor)
  }
  walkXml(content, new OpenStory(flow, context).visitor)
  return context.slides.addTo(context.pictures.takeFrom(flow.finish({ before, after }).blocks))
}

/** Parses an OpenDocument text or presentation. */
export const parseOdt = (zip: Zip): ReadDocument => attempt(() => flowOf(zip))

/** Parses every sheet of an OpenDocument spreadsheet. */
export const parseOds = (zip: Zip): ReadDocument =>
  attempt(() => {
    const { content, styles } = open(zip)
    return sheetsOf(content, styles)
  })
