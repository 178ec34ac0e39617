import type { Page } from '@playwright/test'
import { IntlMessageFormat } from 'intl-messageformat'
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../scripts/setup/paths.mjs'

/** A figure space is as wide as a letter and no line breaks at it. Playwright ignores it, so the tour finds its way. */
export const FILLER = '\u2007'
const GROWTH = 0.4

type Elements = ReturnType<IntlMessageFormat['getAst']>

/** Where to add how much: at the end of each word that a space follows, and at the end of a message or a branch. */
function fillings(elements: Elements): { at: number; count: number }[] {
  let owed = 0
  const pay = (at: number) => {
    const count = Math.round(owed)
    owed -= count
    return { at, count }
  }
  const inside = elements.flatMap((element) => {
    if ('options' in element) return Object.values(element.options).flatMap(({ value }) => fillings(value))
    if (element.type !== 0) return []
    return element.value.split('').flatMap((character, index) => {
      owed += GROWTH
      return character === ' ' ? pay(element.location.start.offset + index) : []
    })
  })
  return [...inside, pay(elements.at(-1)?.location.end.offset ?? 0)]
}

export function stretch(message: string): string {
  const parsed = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true, captureLocation: true })
  return fillings(parsed.getAst())
    .sort((a, b) => b.at - a.at)
    .reduce((text, { at, count }) => text.slice(0, at) + FILLER.repeat(count) + text.slice(at), message)
}

/** Copies the built app, and gives its page an English catalogue that is 40% longer. */
export function copyWithLongText(folder: string): string {
  for (const part of ['package.json', 'out/main', 'out/preload', 'out/renderer'])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true })
  symlinkSync(join(ROOT, 'resources'), join(folder, 'resources'), 'junction')
  const english = readFileSync(join(ROOT, 'resources/locales/en.json'), 'utf8')
  const long = JSON.parse(english, (_, value) => (typeof value === 'string' ? stretch(value) : value))
  const assets = join(folder, 'out/renderer/assets')
  const chunk = readdirSync(assets).find((name) => /^en-[\w-]{8}\.js$/.test(name))
  writeFileSync(join(assets, chunk), `export default ${JSON.stringify(long)}`)
  return folder
}

/** Runs in the page. Gives the messages that are cut off, or spill out of their control or the window. */
function clippedMessages(filler: string): string[] {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.screen-reader-only, .unlabelled > :first-child, option, .paper')

  function isCut(text: DOMRect, holder: Element | null, scrolls = { x: false, y: false }): boolean {
    const box = holder?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight)
    const slack = text.height / 4
    const isWide = !scrolls.x && (text.left < box.left - 1 || text.right > box.right + 1)
    const isTall = !scrolls.y && (text.top < box.top - slack || text.bottom > box.bottom + slack)
    if (!holder) return isWide || isTall
    const { overflowX, overflowY, display } = getComputedStyle(holder)
    // Only a table may have to be scrolled sideways.
    const x = scrolls.x || (overflowX === 'auto' && holder.matches('[role=grid], :has(> table)'))
    const y = scrolls.y || overflowY === 'auto'
    const holds =
      overflowX !== 'visible' || (display !== 'contents' && holder.matches('button, label, td, th'))
    if (holds && ((isWide && !x) || (isTall && !y))) return true
    return isCut(text, holder.matches('dialog, :popover-open') ? null : holder.parentElement, { x, y })
  }

  function isTextCut(node: Node): boolean {
    const range = new Range()
    range.selectNodeContents(node)
    return [...range.getClientRects()].some((line) => isCut(line, node.parentElement))
  }

  function isFieldCut(field: Element, text: string): boolean {
    const { fontFamily, paddingLeft } = getComputedStyle(field)
    const { fontSize } = getComputedStyle(field, field.matches('input') ? '::placeholder' : null)
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
      font: `${fontSize} ${fontFamily}`,
    })
    const arrow = field.matches('select') ? 16 : 0
    // A field that fits itself to its text makes no room for spaces at the end.
    const drawn =
      getComputedStyle(field).getPropertyValue('field-sizing') === 'content' ? text.trimEnd() : text
    return pen.measureText(drawn).width > field.clientWidth - 2 * parseFloat(paddingLeft) - arrow + 1
  }

  return [...top.querySelectorAll('*')].filter(isShown).flatMap((element) => {
    const inField =
      element instanceof HTMLSelectElement
        ? element.selectedOptions[0]?.textContent
        : element.matches('input') && element.getAttribute('placeholder')
    if (inField) return inField.includes(filler) && isFieldCut(element, inField) ? inField : []
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.includes(filler))
    return texts.filter(isTextCut).map((node) => node.textContent)
  })
}

/** The longer messages that do not fit the page as it is next drawn. */
export async function clippedIn(page: Page): Promise<string[]> {
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))))
  const clipped = await page.evaluate(clippedMessages, FILLER)
  return clipped.map((text) => text.replaceAll(FILLER, '').trim())
}
