import { getDocumentProxy } from 'unpdf'
import { fail, ok, type Result } from '../../../../result'
import { MOST_FILE_BYTES, type FileProblem } from '../../../word-list'
import { fontNameOf, glyphsOf, hasPicture, type Glyph, type Pdf, type PdfPage } from './glyphs'
import { ligatureMender } from './ligatures'
import { commonest, type Page, type Span, type Tags } from './page'
import { withSeamsCut } from './seams'

type Item = Awaited<ReturnType<PdfPage['getTextContent']>>['items'][number]
type TextItem = Extract<Item, { str: string }>
interface TreeNode {
  role?: string
  id?: string
  children?: TreeNode[]
}

/** What the structure tree says of each marked stretch of a page. */
function tagsOf(tree: TreeNode | null): Map<string, Tags> {
  const found = new Map<string, Tags>()
  let count = 0
  const visit = ({ role = '', id, children = [] }: TreeNode, outer: Tags): void => {
    const tags = { ...outer }
    if (role === 'TR') tags.row = ++count
    if (role === 'TD' || role === 'TH') Object.assign(tags, { cell: ++count, isHeader: role === 'TH' })
    if (/^H[1-6]$/.test(role)) tags.heading = Number(role[1])
    if (id !== undefined) found.set(id, tags)
    for (const child of children) visit(child, tags)
  }
  if (tree) visit(tree, {})
  return found
}

function taggedItems(items: Item[], tree: Map<string, Tags>): { item: TextItem; tags: Tags }[] {
  const open: Tags[] = []
  return items.flatMap((item) => {
    const tags = open.at(-1) ?? {}
    if ('str' in item) return item.str.trim() === '' ? [] : [{ item, tags }]
    if (item.type === 'endMarkedContent') open.pop()
    else
      open.push('tag' in item && item.tag === 'Artifact' ? { isArtifact: true } : (tree.get(item.id) ?? tags))
    return []
  })
}

/** The direction in which a piece runs, in degrees, to the nearest ten. */
function angleOf({ transform }: TextItem): number {
  const [a = 1, b = 0] = transform as number[]
  return (Math.round((Math.atan2(b, a) * 18) / Math.PI) * 10 + 360) % 360
}

async function itemsOf(page: PdfPage, glyphs: Glyph[]): Promise<Item[]> {
  const { items } = await page.getTextContent({ includeMarkedContent: true })
  const mend = ligatureMender(glyphs.map((glyph) => glyph.text))
  return items.map((item) => ('str' in item ? { ...item, str: mend(item.str) } : item))
}

async function pageOf(page: PdfPage): Promise<Page> {
  const glyphs = await glyphsOf(page)
  const items = await itemsOf(page, glyphs)
  const tagged = taggedItems(items, tagsOf(await page.getStructTree().catch(() => null)))
  const rotation = commonest(tagged.map(({ item }) => angleOf(item)).filter((angle) => angle % 90 === 0)) ?? 0
  const view = page.getViewport({ scale: 1, rotation })
  const upright = tagged.filter(({ item }) => angleOf(item) === rotation)
  const pieces = upright.map(({ item, tags }, order): Span => {
    const [, , c = 0, d = 0, e = 0, f = 0] = item.transform as number[]
    const [left = 0, y = 0] = view.convertToViewportPoint(e, f) as number[]
    const size = Math.hypot(c, d) || 1
    return {
      text: item.str,
      left,
      right: left + item.width,
      y,
      size,
      font: fontNameOf(page, item.fontName),
      order,
      tags,
    }
  })
  const askew = tagged.filter(({ item }) => angleOf(item) !== rotation).map(({ item }) => item.str)
  const isPicture = pieces.length === 0 && (await hasPicture(page))
  page.cleanup()
  return { width: view.width, height: view.height, pieces: withSeamsCut(pieces, glyphs), askew, isPicture }
}

/** Stands in for PDF.js's own loader of fonts and character maps, so that it reads no file and no address. */
const loaderThatTells = (onMissingMap: () => void) =>
  class {
    fetch({ kind }: { kind: string }): Promise<never> {
      if (kind === 'cMapUrl') onMissingMap()
      return Promise.reject(new Error('Nothing is loaded from outside the file.'))
    }
  }

async function pagesIn(pdf: Pdf): Promise<Result<Page[], FileProblem>> {
  const pages: Page[] = []
  let length = 0
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pageOf(await pdf.getPage(number))
    length += page.pieces.reduce((sum, piece) => sum + piece.text.length, 0)
    if (length > MOST_FILE_BYTES) return fail({ code: 'too-large' })
    pages.push(page)
  }
  return ok(pages)
}

/** The positioned text of each page of a PDF. */
export async function extractPages(bytes: Uint8Array): Promise<Result<Page[], FileProblem>> {
  let lacksMap = false
  const BinaryDataFactory = loaderThatTells(() => (lacksMap = true))
  const options = {
    BinaryDataFactory,
    useWorkerFetch: false,
    useWasm: false,
    disableFontFace: true,
    maxImageSize: 1,
    verbosity: 0,
  }
  try {
    // PDF.js takes the buffer away from whoever gave it, so it gets a copy.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), options)
    const pages = await pagesIn(pdf).finally(() => pdf.loadingTask.destroy())
    return lacksMap ? fail({ code: 'foreign', kind: 'garbled-pdf' }) : pages
  } catch (error) {
    const isLocked = error instanceof Error && error.name === 'PasswordException'
    return fail(isLocked ? { code: 'foreign', kind: 'locked-pdf' } : { code: 'damaged' })
  }
}
