import type { Block } from '../document'
import type { ReadChoices } from '../word-list'
import { lineOf, lineRow, type LineProfile } from './lines'
import { withoutMarker } from './markers'
import { most } from './measure'

const STATED = /^\s*#\s*format:\s*hangman\s*$/im
const AS_FIRST_SAVED = /^(# title: .*\n)?# language: \S+\n# accents: \w+(\n# lives: \d+)?$/
/** The first release quoted only words that had one of these, and wrote `E=mc2` bare. */
const FIRST_RELEASE_CUT = /[\t,;]|: | [-–—=] /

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
    (FIRST_RELEASE_CUT.test(lineOf(block)) && lineRow(block, { ...measured, others: [] }).filled > 1) ||
    withoutMarker(lineOf(block)) !== lineOf(block)
  const body = blocks.filter((block) => !lineOf(block).startsWith('#'))
  const isMost = most(body, isTyped) || (body.length > 2 && most(body.slice(1), isTyped))
  return measured.main?.name !== 'pipe' && isMost
}

/** Whether the settings at the top say that it is our own format, or are just as the first release wrote them. */
export function isOwnFormat(
  blocks: readonly Block[],
  measure: () => LineProfile,
  choices: ReadChoices,
): boolean {
  if (choices.ownSeparator || (choices.separator ?? 'pipe') !== 'pipe') return false
  const top = settingsAtTop(blocks)
  return STATED.test(top) || (AS_FIRST_SAVED.test(top) && !isTypedByHand(blocks, measure()))
}
