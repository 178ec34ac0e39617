import { GAP, withGaps } from '../../../game/clue'
import { withoutFurigana } from './furigana'

/** What a deletion asks for, and the sentence that is its clue. */
export interface Deletion {
  word: string
  clue: string
}

/** A text with deletions such as `{{c1::word::hint}}`. */
export interface Cloze {
  /** The whole text, with nothing deleted. */
  sentence: string
  /** Where each deletion lies in it, inner ones first. */
  spans: { start: number; end: number }[]
}

const MARK = /(\{\{c[\d,]+::|::|\}\})/
/** Anki allows ten levels. */
const MOST_LEVELS = 10
const LONGEST_WORD = 60

/** A letter of a script in which a word ends only at a space. Korean joins particles to its words. */
const LETTER = String.raw`(?![\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}])[\p{L}\p{M}]`
const LAST_LETTERS = new RegExp(`(?:${LETTER})+$`, 'u')
const FIRST_LETTERS = new RegExp(`^(?:${LETTER})+`, 'u')
const FIRST_FURIGANA = /^\[[ぁ-ゖァ-ー][^[\]]*\]/

/** Finds the deletions of a text, nested ones too. Hints are dropped, as are the shapes that cover a picture. */
export function clozeOf(text: string): Cloze {
  const cloze: Cloze = { sentence: '', spans: [] }
  const open: { start: number; isHint: boolean }[] = []
  for (const piece of /\{\{c/.test(text) ? text.split(MARK) : [text]) {
    const inner = open.at(-1)
    if (/^\{\{c[\d,]+::$/.test(piece) && open.length < MOST_LEVELS)
      open.push({ start: cloze.sentence.length, isHint: inner?.isHint ?? false })
    else if (inner && piece === '}}')
      cloze.spans.push({ start: open.pop()?.start ?? 0, end: cloze.sentence.length })
    else if (inner && (piece === '::' || piece.startsWith('image-occlusion:'))) inner.isHint = true
    else if (!inner?.isHint) cloze.sentence += piece
  }
  return { ...cloze, spans: cloze.spans.filter(({ start, end }) => cloze.sentence.slice(start, end).trim()) }
}

/** A deletion takes in the rest of its word, and a reading that follows it. */
function widened(sentence: string, { start, end }: Cloze['spans'][number]): Cloze['spans'][number] {
  const inside = sentence.slice(start, end)
  const before = sentence.slice(Math.max(0, start - LONGEST_WORD), start)
  const after = sentence.slice(end, end + LONGEST_WORD)
  const head = FIRST_LETTERS.test(inside) ? LAST_LETTERS.exec(before) : null
  const tail = (LAST_LETTERS.test(inside.slice(-2)) ? FIRST_LETTERS : FIRST_FURIGANA).exec(after)
  return { start: start - (head?.[0].length ?? 0), end: end + (tail?.[0].length ?? 0) }
}

/** A card for each distinct deletion. One that the game would not find in its sentence leaves its gap there. */
export function deletionsOf({ sentence, spans }: Cloze): Deletion[] {
  const whole = withoutFurigana(sentence)
  const deletions = spans.map((span) => {
    const { start, end } = widened(sentence, span)
    const word = sentence.slice(start, end).trim()
    const isFound = withGaps(whole, [withoutFurigana(word)], 'und') !== whole
    return {
      word,
      clue: isFound ? whole : withoutFurigana(sentence.slice(0, start) + GAP + sentence.slice(end)),
    }
  })
  return [...new Map(deletions.map((deletion) => [deletion.word, deletion])).values()]
}
