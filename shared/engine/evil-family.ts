import { createAlphabet, type Spelling } from '../letters/alphabet'
import { graphemesOf, isLetter } from '../letters/graphemes'
import { spelledOut } from './round'

/** Words of one shape, with each cell as a number so that a guess can sort 100,000 of them within a frame. */
export interface Family {
  spelling: Spelling
  words: readonly string[]
  /** What each number in `cells` stands for. */
  graphemes: readonly string[]
  /** `width` columns, one for each place, with a number for each word. */
  cells: Uint32Array
  width: number
  /** For each grapheme, where it is in `cells`, in rising order. A guess visits only its own letter. */
  sites: readonly Uint32Array[]
  /** The indexes of the words that still fit, in rising order. */
  members: Uint32Array
}

function sitesIn(cells: Uint32Array, codes: number): Uint32Array[] {
  const left = new Uint32Array(codes)
  for (let site = 0; site < cells.length; site++) {
    const code = cells[site] ?? 0
    left[code] = (left[code] ?? 0) + 1
  }
  const sites = Array.from(left, (count) => new Uint32Array(count))
  for (let site = cells.length - 1; site >= 0; site--) {
    const code = cells[site] ?? 0
    const own = sites[code]
    if (own) own[(left[code] = (left[code] ?? 0) - 1)] = site
  }
  return sites
}

/** The secret, at index 0, and every other word with the same blanks and the same free cells. */
export function createFamily(secret: string, others: readonly string[], spelling: Spelling): Family {
  const shape = graphemesOf(secret).map((cell) => (isLetter(cell) ? null : cell))
  const known = new Map<string, { code: number; free: string | null }>()
  const words: string[] = []
  const height = others.length + 1
  const cells = new Uint32Array(height * shape.length)
  const fits = (cell: string, place: number): boolean => {
    const kind = known.get(cell) ?? { code: known.size, free: isLetter(cell) ? null : cell }
    if (kind.code === known.size) known.set(cell, kind)
    cells[place * height + words.length] = kind.code
    return kind.free === shape[place]
  }
  for (const word of [secret].concat(others.filter((other) => other !== secret))) {
    const graphemes = graphemesOf(word)
    if (graphemes.length === shape.length && graphemes.every(fits)) words.push(word)
  }
  const members = new Uint32Array(words.length).map((_, index) => index)
  const sites = sitesIn(cells, known.size)
  return { spelling, words, graphemes: [...known.keys()], cells, width: shape.length, sites, members }
}

/** Numbers every word by the places at which it has these graphemes. One that has none of them is 0. */
function patternsOfWords(found: readonly Uint32Array[], height: number): Uint32Array {
  const patterns = new Uint32Array(height)
  // The number that each pattern last led to. It holds for one grapheme in one column.
  const longer = new Uint32Array(found.reduce((sum, sites) => sum + sites.length, 1))
  let highest = 0
  for (const sites of found)
    for (let index = 0; index < sites.length;) {
      const top = Math.floor((sites[index] ?? 0) / height) * height
      const highestBefore = highest
      for (; index < sites.length && (sites[index] ?? 0) < top + height; index++) {
        const word = (sites[index] ?? 0) - top
        const pattern = patterns[word] ?? 0
        if ((longer[pattern] ?? 0) <= highestBefore) longer[pattern] = ++highest
        patterns[word] = longer[pattern] ?? 0
      }
    }
  return patterns
}

/** Numbers each member by what a key would show of it. Equal numbers look the same, and 0 shows nothing. */
export function patternsFor(
  { spelling, graphemes, cells, width, sites, members }: Family,
  key: string,
): Uint32Array {
  const { keysFinding } = createAlphabet(spelling)
  const isFound = (cell = ''): boolean => isLetter(cell) && keysFinding(cell).includes(key)
  const ofWords = patternsOfWords(
    sites.filter((_, code) => isFound(graphemes[code])),
    cells.length / width,
  )
  const patterns = new Uint32Array(members.length)
  for (let index = 0; index < members.length; index++) patterns[index] = ofWords[members[index] ?? 0] ?? 0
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
  const height = cells.length / width
  return keeping(family, (position) => {
    const member = members[position] ?? 0
    let matched = 0
    for (let place = 0; place < width; place++) {
      const part = parts[cells[place * height + member] ?? 0] ?? ''
      if (!target.startsWith(part, matched)) return true
      matched += part.length
    }
    return matched < target.length
  })
}
