/** A text with deletions such as `{{c1::word::hint}}`. */
export interface Cloze {
  /** The whole text, with nothing deleted. */
  sentence: string
  deleted: string[]
}

/** A deletion with no other inside it. */
const INNERMOST = /\{\{c[\d,]+::((?:(?!\{\{c[\d,]+::)[^])*?)\}\}/g
/** Anki allows ten levels. */
const MOST_LEVELS = 10

/** Finds the deletions of a text, nested ones too. Hints are dropped, as are the shapes that cover a picture. */
export function clozeOf(text: string): Cloze {
  const deleted = new Set<string>()
  let sentence = text
  for (let level = 0; level < MOST_LEVELS && sentence.includes('{{c'); level++) {
    sentence = sentence.replace(INNERMOST, (_, inside: string) => {
      const answer = inside.startsWith('image-occlusion:') ? '' : (inside.split('::')[0] ?? '')
      if (answer.trim()) deleted.add(answer.trim())
      return answer
    })
  }
  return { sentence, deleted: [...deleted] }
}
