import { shuffled, type Random } from '../game/random'
import type { Alphabet } from './alphabet'
import { ALPHABETS } from './cldr/alphabets'
import { isLetter } from './graphemes'
import { scriptOf } from './scripts'
import { bandsFor } from './writing/characters'
import { isSign } from './writing/script'

/** A list's keys are cut into bands of this many, commonest first. */
const LIST_BAND = 60
/** Unicode gives a script its code points in blocks of this many. */
const BLOCK = 128

/** Where decoys come from. */
export interface DecoySource {
  language: string
  alphabet: Alphabet
  /** The keys of a long list, commonest first. They make the best decoys, as any of them may be the secret's. */
  listKeys: readonly string[]
  /** Keys that are on the keyboard anyway. */
  fixed: readonly string[]
}

/** The block is the same for all that are in it, so a key is not at the middle of its decoys. */
function blockOf(key: string): string[] {
  const first = Math.floor((key.codePointAt(0) ?? 0) / BLOCK) * BLOCK
  return Array.from({ length: BLOCK }, (_, step) => String.fromCodePoint(first + step))
}

function bandInList(key: string, listKeys: readonly string[]): string[] {
  if (!listKeys.includes(key)) return []
  const last = Math.max(0, Math.floor(listKeys.length / LIST_BAND) - 1)
  const band = Math.min(last, Math.floor(listKeys.indexOf(key) / LIST_BAND))
  return listKeys.slice(band * LIST_BAND, band === last ? undefined : (band + 1) * LIST_BAND)
}

/** The letters of every alphabet that has this one, and then of all the others. */
function kinOf(key: string): string[] {
  const alphabets = Object.values(ALPHABETS)
  return [alphabets.filter((letters) => letters.includes(key)).join(''), alphabets.join('')]
}

/** Keys that look as likely as one that is needed, the most alike first. */
function* peersOf(
  key: string,
  stock: DecoySource,
  bands: string[],
  random: Random,
): Generator<string, undefined> {
  const { alphabet, listKeys, fixed } = stock
  const script = scriptOf(key)
  const isPeer = (other: string): boolean =>
    scriptOf(other) === script &&
    (isSign(key) ? isSign(other) : isLetter(other)) &&
    !fixed.includes(other) &&
    alphabet.keysWriting(other).join(' ') === other
  const alike = script === 'han' ? bands.filter((band) => band.includes(key)) : kinOf(key)
  // A rare character is hidden among rare ones.
  const near = blockOf(key).filter((other) => !bands.some((band) => band.includes(other)))
  for (const pool of [bandInList(key, listKeys), ...alike, near])
    for (const other of shuffled([...new Set(pool)], random)) if (isPeer(other)) yield other
}

/** The needed keys among others, `size` in all. Each brings as many of its like, so that none stands out. */
export function amongDecoys(
  needed: readonly string[],
  size: number,
  stock: DecoySource,
  random: Random,
): string[] {
  const bands = needed.some((key) => scriptOf(key) === 'han') ? bandsFor(stock.language, needed) : []
  const turns = shuffled([...needed], random).map((key) => peersOf(key, stock, bands, random))
  const keys = new Set(needed)
  for (let peers = turns.shift(); peers && keys.size < size; peers = turns.shift()) {
    let decoy = peers.next().value
    while (decoy !== undefined && keys.has(decoy)) decoy = peers.next().value
    if (decoy === undefined) continue
    keys.add(decoy)
    turns.push(peers)
  }
  return [...keys]
}
