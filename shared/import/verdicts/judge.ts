import { NO_MARKS } from '../document'
import { isFormField, isRemark, isSentence, startsSmall } from '../text-traits'
import { isAfterGap, type Row } from '../row'
import { nearlyAll, wordsIn } from '../statistics'
import { endsClue, verdict, WORD, type Verdict } from '../verdict'
import { MOST_WORDS, SAMPLE_ROWS } from '../thresholds'
import { MOST_AT_EDGE, ODD, ownPointsOf, STRAY, strangenessOf, type Body } from './body'
import { asClueOf } from './clue-lines'
import { statedVerdict } from './stated'
import { withTitle } from './title'

const CLIPPED_END = 500
const SMALL_WORD = /^\p{Ll}+$/u
const FIRST_NOT_LATIN = 0x370
const QUESTION = verdict('clue', 'precedes-word')

const startsLatin = (text: string): boolean => text.charCodeAt(0) < FIRST_NOT_LATIN

const mayBeLabel = (text: string): boolean =>
  !isSentence(text) &&
  wordsIn(text) <= MOST_WORDS.label &&
  !isFormField(text) &&
  !/,$|https?:|www\./.test(text)

/** Gives some rows their verdicts in order: as stated, or as a clue's line, or else by their likeness to the body. */
class Judge {
  readonly verdicts: Verdict[] = []
  /** The word that the next line may belong to. */
  #word?: Row | undefined
  #points: (number | undefined)[] = []
  #doGroupsHaveLabels?: boolean

  constructor(
    private readonly rows: readonly Row[],
    private readonly body: Body,
    private hasBegun: boolean,
  ) {
    rows.forEach((row, at) => {
      const found = this.#isPlain(row) ? WORD : this.#verdictOn(row, at)
      this.verdicts.push(found)
      this.hasBegun ||= found.role === 'word'
      if (endsClue(found)) this.#word = found.role === 'word' ? row : undefined
    })
  }

  /** The bulk of a long list needs no thought: one small-lettered word after another. */
  #isPlain({ text, block, isLine, place, inRecord }: Row): boolean {
    const isBare =
      isLine && !place && !inRecord && block.marks === NO_MARKS && block.part === this.#word?.block.part
    const isLikeLast = isBare && startsLatin(text) === startsLatin(this.#word?.text ?? '')
    return isLikeLast && !this.body.hasClues && !this.body.hasItems && SMALL_WORD.test(text)
  }

  #verdictOn(row: Row, at: number): Verdict {
    const { rows, body } = this
    return (
      statedVerdict(rows, at, this.hasBegun) ??
      (row.inRecord === 'question' ? QUESTION : undefined) ??
      (this.#word && asClueOf(this.#word, rows, at, body)) ??
      this.#byLikeness(row, at)
    )
  }

  #pointsAt(at: number): number {
    const { rows, body } = this
    if (!rows[at]) return 0
    const isWord = (): boolean => (statedVerdict(rows, at, true) ?? WORD).role === 'word'
    const mayBeWord = (rows[at].inRecord ?? 'word') === 'word'
    return (this.#points[at] ??= mayBeWord && isWord() ? strangenessOf(rows, at, body) : STRAY)
  }

  #opensGroup(at: number): boolean {
    const { marks, part } = (this.rows[at] as Row).block
    return (marks.afterGap === true && !this.body.isSpaced) || part !== this.rows[at - 1]?.block.part
  }

  /** Whether a row opens a group, and nearly all groups open with a line that differs from the rest. */
  #isAmongLabels(at: number): boolean {
    const measure = (): boolean => {
      const openings = [...this.rows.keys()]
        .filter((other) => this.#opensGroup(other) && !isRemark(this.rows[other] as Row))
        .slice(0, SAMPLE_ROWS)
      return openings.length > 1 && nearlyAll(openings, (other) => this.#pointsAt(other) >= 1)
    }
    return this.#opensGroup(at) && (this.#doGroupsHaveLabels ??= measure())
  }

  /** What standing above the list adds to a line's strangeness. A lone line above a gap is a title. */
  #pointsAtTop({ text, filled, isItem }: Row, at: number): number {
    const { rows } = this
    const hasGapBelow = isAfterGap(rows[at + 1])
    if (startsSmall(text)) return this.#pointsAt(at) >= 1 && this.#isAmongLabels(at) ? 1 : 0
    const hasTitle = rows.slice(0, at).some((row) => /^#\s*title\s*:/i.test(row.text))
    const isAlone = hasGapBelow && !this.body.isSpaced && at + 2 < rows.length && !isAfterGap(rows[at + 2])
    if (isAlone && filled === 1 && !isItem && !hasTitle) return STRAY
    if (this.#pointsAt(at) < 1) return 0
    return 1 + Number(hasGapBelow || this.#isAmongLabels(at) || this.#pointsAt(at + 1) >= STRAY)
  }

  /** What its place adds further down: labels open groups, and closings come last. */
  #pointsBelow({ text }: Row, at: number, isAtEnd: boolean): number {
    const isSetOff = this.#opensGroup(at) || (isAtEnd && this.verdicts.at(-1)?.role === 'instruction')
    if (!isSetOff || this.#pointsAt(at) < 1) return 0
    return 1 + Number(isAtEnd ? !startsSmall(text) : this.#isAmongLabels(at))
  }

  /** A line that differs from the body in enough ways is a label if words follow it, and else an instruction. */
  #byLikeness(row: Row, at: number): Verdict {
    const { rows, hasBegun } = this
    const { text } = row
    const isNearEnd = hasBegun && rows.length - at <= MOST_AT_EDGE
    const isAtEnd = isNearEnd && rows.slice(at).every((_, step) => this.#pointsAt(at + step) > 0)
    const own = this.#pointsAt(at)
    const points = own + (hasBegun ? this.#pointsBelow(row, at, isAtEnd) : this.#pointsAtTop(row, at))
    const isWordLike = startsSmall(text) && wordsIn(text) <= this.body.longest + Number(isAtEnd)
    const lacksOnlyClue = this.body.hasClues && own < STRAY && isWordLike
    if (lacksOnlyClue && (isAtEnd || points < STRAY)) return WORD
    const isOddItem = row.isItem && row.filled === 1 && ownPointsOf(rows, at, this.body) >= ODD
    // An instruction seldom stands in the midst of bare words, where a phrase to learn may.
    const isAmid = this.verdicts.at(-1) === WORD && at > MOST_AT_EDGE && !isAtEnd && !this.#opensGroup(at)
    const isPhrase = isAmid && isSentence(text) && !this.body.hasClues && !this.body.hasItems
    if (points < STRAY || isPhrase || rows.length === 1)
      return points < ODD && !isOddItem ? WORD : verdict('word', 'unlike-list', false)
    const isSure = points > STRAY || !hasBegun || this.#opensGroup(at) || !this.body.hasClues
    if (mayBeLabel(text) && !isAtEnd) return verdict('section', 'label', isSure)
    const below = isSentence(text) ? 'sentence' : isAtEnd ? 'below-list' : 'unlike-list'
    return verdict('instruction', hasBegun ? below : 'above-list', isSure)
  }
}

const clip = (text: string): string =>
  text.length > CLIPPED_END * 2 ? text.slice(0, CLIPPED_END) + text.slice(-CLIPPED_END) : text

/** Only the two ends of a very long line are looked at, so that no pattern can be slow on it. */
const clipped = (row: Row): Row =>
  row.text.length > CLIPPED_END * 2 ? { ...row, text: clip(row.text), cells: row.cells.map(clip) } : row

/** A verdict for each of some rows. `hasBegun` says whether any word came before them. */
export function judge(whole: readonly Row[], body: Body, hasBegun: boolean): Verdict[] {
  const rows = whole.map(clipped)
  return withTitle(rows, new Judge(rows, body, hasBegun).verdicts, hasBegun)
}
