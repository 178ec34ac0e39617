import { createHash } from 'node:crypto'

/** One family of words in this many is held out. */
const PARTS = 25

/** What a word shares with its regular inflections: `bak` for bake, bakes, baked, baker and baking. */
const familyOf = (word) =>
  word
    .replace(/(?<=...)(ings?|ed|ers?|est|e?s)$/, '')
    .replace(/(?<=...)[eiy]+$/, '')
    .replace(/(.)\1$/, '$1')

const partOf = (word) => createHash('sha256').update(familyOf(word)).digest().readUInt32BE() % PARTS

/**
 * Takes one part of the words beyond the dictionary away from the guesser, by whole families, so that it learns
 * neither such a word nor its inflections. Part 0 is for measuring only. Tune on any other.
 */
export function holdOut(dictionary, further, part = 0) {
  const isHeld = (word) => partOf(word) === part
  const listed = new Set(dictionary.map(familyOf))
  const unseen = [...further.common, ...further.ordinary].filter((word) => word.length >= 3 && isHeld(word))
  return {
    kept: Object.fromEntries(
      Object.entries(further).map(([kind, words]) => [kind, words.filter((word) => !isHeld(word))]),
    ),
    unseen,
    /** Those that are not even an inflection of a word of the dictionary. */
    strangers: unseen.filter((word) => !listed.has(familyOf(word))),
  }
}
