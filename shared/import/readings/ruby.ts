import { HAS_HAN, isReadingFor, openingReading } from './match'

const SCRIPT = String.raw`[\p{sc=Han}ぁ-ゖァ-ー]`
const ABOVE = String.raw`[[(（【《]([ぁ-ゖァ-ー]+|[\p{sc=Latin} ]+\d?)[\])）】》]`
/** A stretch with its reading. As in Anki, a space only marks where it starts: `日本[にほん] 語[ご]`. */
const PIECE = new RegExp(` ?(${SCRIPT}+)${ABOVE}`, 'gu')
const PIECES = new RegExp(`^(?:(?:${SCRIPT}+(?= ))?${PIECE.source})+${SCRIPT}*`, 'u')
const LONGEST = 200

/** The reading may be that of the last characters alone: `お茶[ちゃ]`. */
const soundOf = (_: string, stem: string, above: string): string =>
  /\p{sc=Latin}/u.test(above)
    ? ` ${above}`
    : isReadingFor(stem, above)
      ? above
      : stem.replace(/\p{sc=Han}+$/u, above)

function fromPieces(text: string): string | undefined {
  const head = PIECES.exec(text)?.[0]
  if (!head) return undefined
  const word = head.replace(PIECE, '$1')
  const reading = head.replace(PIECE, soundOf).trim()
  return isReadingFor(word, reading) ? `${word} (${reading})${text.slice(head.length)}` : undefined
}

function fromSpaced(text: string): string | undefined {
  const [word = ''] = text.split(' ', 1)
  const found = openingReading(word, text.slice(word.length + 1))
  return found && /^(?: ?[([/].*)?$/.test(found.rest) ? `${word} (${found.reading})${found.rest}` : undefined
}

/**
 * A word's cell with its reading in one pair of brackets: `食[た]べる` becomes `食べる (たべる)`. With `isLoose`,
 * so does a reading that only a space sets off.
 */
export function withReadingGathered(text: string, isLoose: boolean): string {
  if (text.length > LONGEST || !HAS_HAN.test(text)) return text
  return fromPieces(text) ?? (isLoose ? fromSpaced(text) : undefined) ?? text
}

/** A text without the word that it repeats, if it gives that word's reading: `ねこ` for `猫[ねこ]`. */
export function withoutRepeat(word: string, text: string): string {
  const gathered = withReadingGathered(text, false)
  return gathered.startsWith(`${word} (`) ? gathered.slice(word.length + 2).replace(')', '') : text
}
