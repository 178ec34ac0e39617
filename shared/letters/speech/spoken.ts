/** Two or more low lines, as in a clue's gap or a blank that its author left. */
const BLANK = /_{2,}/g
/** A voice would say a picture's name, which is often the answer. */
const PICTURE =
  /[#*0-9]\uFE0F?\u20E3|[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}\p{So}](?:\u200D|\uFE0F|[\u{E0020}-\u{E007F}])*/gu
/** Some voices take what stands between these for markup, and macOS's take `[[…]]` for a command. */
const MARKUP = /[<>[\]]/g

/** A stretch of a clue. */
export interface CluePiece {
  kind: 'words' | 'gap' | 'picture'
  text: string
}

const GAP_OR_PICTURES = new RegExp(`(_{3,}|(?:(?!°)(?:${PICTURE.source}))+)`, 'u')

/** A clue cut into its words, its gaps and its runs of pictures. */
export const piecesOf = (clue: string): CluePiece[] =>
  clue
    .split(GAP_OR_PICTURES)
    .map((text, index): CluePiece => {
      if (index % 2 === 0) return { kind: 'words', text }
      return { kind: text.startsWith('_') ? 'gap' : 'picture', text }
    })
    .filter(({ text }) => text !== '')

/** Whether a clue is a few emoji and nothing else, and so can be shown as a picture is. */
export const isEmojiClue = (clue: string): boolean =>
  /^\P{L}{1,23}$/u.test(clue) &&
  piecesOf(clue.replaceAll(' ', ''))
    .map(({ kind }) => kind)
    .join() === 'picture'

/**
 * What a voice is given for a text: a pause for each gap, and no pictures. It is empty if that leaves no letter,
 * since the clue `7` would give its word away too.
 */
export function spokenText(text: string): string {
  const spoken = text
    .replace(PICTURE, (symbol) => (symbol === '°' ? symbol : ' '))
    .replace(MARKUP, ' ')
    .replace(BLANK, ', ')
    .replace(/\s+/g, ' ')
    .replace(/ ?,(?: ?,)*(?= )/g, ',')
    .replace(/^[, ]+|, ?(?=[.!?;:]|$)/g, '')
    .trim()
  return /\p{L}/u.test(spoken) ? spoken : ''
}
