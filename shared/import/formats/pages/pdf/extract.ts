// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- no import can bring in an ambient module
/// <reference path="./character-maps.d.ts" />
import { getDocumentProxy } from 'unpdf'
import { fail, ok, type Result } from '../../../../result'
import { MOST_FILE_BYTES, type FileProblem } from '../../../word-list'
import {
  fontNameOf,
  glyphsOf,
  hasPicture,
  ligatureMender,
  type Glyph,
  type Pdf,
  type PdfPage,
} from './glyphs'
import { commonest, type Page, type Span, type Tags } from './page'
import { cutAtNarrowGaps } from './narrow-gaps'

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

/** The direction in which a piece runs, in degrees. */
function exactAngleOf({ transform }: TextItem): number {
  const [a = 1, b = 0] = transform as number[]
  return (Math.atan2(b, a) * 180) / Math.PI
}

const angleOf = (item: TextItem): number => (Math.round(exactAngleOf(item) / 10) * 10 + 360) % 360
const isSquare = (item: TextItem): boolean => angleOf(item) % 90 === 0

/** The direction that most of a page's text runs in. What a watermark says over and over counts once. */
function mainAngleOf(items: TextItem[]): number {
  const distinct = [...new Map(items.map((item) => [item.str, item])).values()]
  const slanted = distinct.filter((item) => !isSquare(item))
  const isSlanted = slanted.length > distinct.length / 2
  return commonest((isSlanted ? slanted : items.filter(isSquare)).map(angleOf)) ?? 0
}

/** The size of a page that is turned so that a piece runs from left to right, and where a point then lies. */
function viewAlong(page: PdfPage, item: TextItem | undefined) {
  const degrees = !item ? 0 : isSquare(item) ? angleOf(item) : exactAngleOf(item)
  const cos = Math.cos((degrees * Math.PI) / 180)
  const sin = Math.sin((degrees * Math.PI) / 180)
  const [left = 0, bottom = 0, right = 0, top = 0] = page.view
  const width = Math.abs((right - left) * cos) + Math.abs((top - bottom) * sin)
  const height = Math.abs((right - left) * sin) + Math.abs((top - bottom) * cos)
  function place(x: number, y: number): { left: number; y: number } {
    const across = x - (left + right) / 2
    const up = y - (bottom + top) / 2
    return { left: width / 2 + across * cos + up * sin, y: height / 2 + across * sin - up * cos }
  }
  return { width, height, place }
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
  const rotation = mainAngleOf(tagged.map(({ item }) => item))
  const upright = tagged.filter(({ item }) => angleOf(item) === rotation)
  const view = viewAlong(page, upright[0]?.item)
  const pieces = upright.map(({ item, tags }, order): Span => {
    const [, , c = 0, d = 0, e = 0, f = 0] = item.transform as number[]
    const { left, y } = view.place(e, f)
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
  return { width: view.width, height: view.height, pieces: cutAtNarrowGaps(pieces, glyphs), askew, isPicture }
}

/**
 * Stands in for PDF.js's own loader, so that it reads no file and no address. Chinese, Japanese and Korean fonts
 * that a file only names need Adobe's character maps, which are loaded when the first is asked for.
 */
class BinaryDataFactory {
  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const map = kind === 'cMapUrl' && (await import('virtual:character-maps')).default.get(filename)
    if (!map) throw new Error('Nothing but character maps is loaded from outside the file.')
    return Uint8Array.from(atob(map), (byte) => byte.charCodeAt(0))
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

/** The positioned text of each page of a PDF. PDF.js takes the bytes away from whoever gave them. */
export async function extractPages(bytes: Uint8Array): Promise<Result<Page[], FileProblem>> {
  const options = {
    BinaryDataFactory,
    useWorkerFetch: false,
    useWasm: false,
    disableFontFace: true,
    maxImageSize: 1,
    verbosity: 0,
  }
  try {
    const pdf = await getDocumentProxy(bytes, options)
    return await pagesIn(pdf).finally(() => pdf.loadingTask.destroy())
  } catch (error) {
    const isLocked = error instanceof Error && error.name === 'PasswordException'
    return fail(isLocked ? { code: 'foreign', kind: 'locked-pdf' } : { code: 'damaged' })
  }
}
