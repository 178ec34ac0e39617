import { createAlphabet, type Spelling } from '../letters/alphabet'
import { graphemesOf, isLetter } from '../letters/graphemes'
import { spelledOut } from './round'

/** Words of one shape, with each cell as a number so that a guess can sort 100,000 of them within a frame. */
export interface Family {
  spelling: Spelling
  words: readonly string[]
  /** What each number in `cells` stands for. */
  graphemes: readonly string[]
  /** `width` numbers for each word. */
  cells: Uint32Array
  width: number
  /** The indexes of the words that still fit, in rising order. */
  members: Uint32Array
}

/** The secret, at index 0, and every other word with the same blanks and the same free cells. */
export function createFamily(secret: string, others: readonly string[], spelling: Spelling): Family {
  const shape = graphemesOf(secret).map((cell) => (isLetter(cell) ? null : cell))
  const known = new Map<string, { code: number; free: string | null }>()
  const words: string[] = []
  const cells = new Uint32Array((others.length + 1) * shape.length)
  const fits = (cell: string, place: number): boolean => {
    const kind = known.get(cell) ?? { code: known.size, free: isLetter(cell) ? null : cell }
    if (kind.code === known.size) known.set(cell, kind)
    cells[words.length * shape.length + place] = kind.code
    return kind.free === shape[place]
  }
  for (const word of [secret].concat(others.filter((other) => other !== secret))) {
    const graphemes = graphemesOf(word)
    if (graphemes.length === shape.length && graphemes.every(fits)) words.push(word)
  }
  const members = new Uint32Array(words.length).map((_, index) => index)
  return { spelling, words, graphemes: [...known.keys()], cells, width: shape.length, members }
}

/** Numbers each member by what a key would show of it. Equal numbers look the same, and 0 shows nothing. */
export function patternsFor(
  { spelling, graphemes, cells, width, members }: Family,
  key: string,
): Uint32Array {
  const alphabet = createAlphabet(spelling)
  const found = Uint8Array.from(
    graphemes,
    (cell) => +(isLetter(cell) && alphabet.keysFinding(cell).includes(key)),
  )
  const steps = new Map<number, number>()
  const patterns = new Uint32Array(members.length)
  for (let index = 0; index < members.length; index++) {
    const start = (members[index] ?? 0) * width
    let pattern = 0
    for (let place = 0; place < width; place++) {
      const code = cells[start + place] ?? 0
      if (!found[code]) continue
      const step = (pattern * width + place) * graphemes.length + code
      pattern = steps.get(step) ?? steps.set(step, steps.size + 1).size
    }
    patterns[index] = pattern
  }
  return patterns
}

/** The family with only the members that pass a test of their position. */
export function keeping(family: Family, passes: (position: number) => boolean): Family {
  const kept = new Uint32Array(family.members.length)
  let count = 0
  for (let position = 0; position < kept.length; position++)
    if (passes(position)) kept[count++] = family.members[position] ?? 0
  return { ...family, members: kept.subarray(0, count) }
}

/** The family without the words that a whole-word guess would get right. */
export function withoutWord(family: Family, guess: string): Family {
  const { spelling, graphemes, cells, width, members } = family
  const alphabet = createAlphabet(spelling)
  const target = spelledOut(guess, alphabet, spelling)
  const parts = graphemes.map((cell) => spelledOut(cell, alphabet, spelling))
  return keeping(family, (position) => {
    const start = (members[position] ?? 0) * width
    let matched = 0
    for (let place = 0; place < width; place++) {
      const part = parts[cells[start + place] ?? 0] ?? ''
      if (!target.startsWith(part, matched)) return true
      matched += part.length
    }
    return matched < target.length
  })
}
