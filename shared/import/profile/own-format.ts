import type { Block } from '../document'
import { readNotation } from '../entries/notation'
import { quoted } from '../quotes'
import type { ReadChoices } from '../word-list'
import { lineOf, lineRow, OWN_LINES, type LineProfile } from './lines'
import { most } from '../statistics'
import type { Row } from '../row'
import { SPACED_BAR } from './separators'

const STATED = /^\s*#\s*format:\s*hangman\s*$/im
const AS_FIRST_SAVED = /^(# title: .*\n)?# language: \S+\n# accents: \w+(\n# lives: \d+)?$/
/** The first release quoted only words that had one of these, and wrote `E=mc2` bare. */
const FIRST_RELEASE_CUT = /[\t,;]|: | [-–—=] /
/** It also quoted every word that opened with one of these bullets or numbers. */
const FIRST_RELEASE_MARKER =
  /^\s*(?:[•◦▪▫■□●○‣⁃∙·➢➤►▶✓✔☐☑❖◆\uf0a7\uf0b7\uf0d8\uf0fc]|[-*+–—]\s|o\t|(?:\(\d+\)|\d+(?:\.\)|[.)．、）]))[\s\p{L}¿¡]|(?:\(?[a-z]\)|[a-z]\.)\s)/u

function settingsAtTop(blocks: readonly Block[]): string {
  const end = blocks.findIndex(
    (block) => block.part.kind !== 'lines' || !lineOf(block).trim().startsWith('#'),
  )
  return blocks
    .slice(0, end < 0 ? undefined : end)
    .map(lineOf)
    .join('\n')
}

/** Whether most lines, a title aside, have a bullet or a separator that our own format lacks. */
function isTypedByHand(blocks: readonly Block[], measured: LineProfile): boolean {
  const isTyped = (block: Block): boolean =>
    FIRST_RELEASE_MARKER.test(lineOf(block)) ||
    (FIRST_RELEASE_CUT.test(lineOf(block)) &&
      !SPACED_BAR.pattern.test(lineOf(block)) &&
      lineRow(block, { ...measured, others: [] }).filled > 1)
  const body = blocks.filter((block) => !lineOf(block).startsWith('#'))
  const isMost = most(body, isTyped) || (body.length > 2 && most(body.slice(1), isTyped))
  return measured.main?.name !== 'pipe' && isMost
}

/** How lines are read if the settings at the top say that it is our own format, or are as the first release wrote them. */
export function ownFormatOf(
  blocks: readonly Block[],
  measure: () => LineProfile,
  choices: ReadChoices,
): LineProfile | undefined {
  if (choices.ownSeparator || (choices.separator ?? 'pipe') !== 'pipe') return undefined
  const top = settingsAtTop(blocks)
  if (STATED.test(top)) return OWN_LINES
  const isFirstRelease = AS_FIRST_SAVED.test(top) && !isTypedByHand(blocks, measure())
  return isFirstRelease ? { ...OWN_LINES, isFirstRelease } : undefined
}

/** `bark (verb)` and `bark (noun)` were two words to the first release, and stay so: they are put in quotes. */
export function keepTwinsApart(rows: readonly Row[]): void {
  const spellings = new Map<string, Row[]>()
  for (const row of rows.filter(({ text }) => !text.startsWith('#'))) {
    const word = readNotation(row.cells[0] ?? '', false).word.toLowerCase()
    if (!spellings.get(word)?.push(row)) spellings.set(word, [row])
  }
  for (const row of [...spellings.values()].filter(({ length }) => length > 1).flat()) {
    const [word = '', ...clue] = row.cells
    if (word.startsWith('"')) continue
    row.cells = [quoted(word), ...clue]
    if (clue.length === 0) row.text = quoted(word)
  }
}
