import type { Player } from '../players/roster'
import { holdsName, namePartsOf } from './people'
import type { ArchiveProblem } from './summary'

/** Less alike than this, a name is not offered as the likely one. */
const LEAST_LIKENESS = 0.5

/** Who handed a file in, as their own computer knows them. */
export interface Sender {
  id: string
  name: string
}

/** A pupil of this computer, with the ids and names that they have been found to have on others. */
export interface KnownPupil {
  player: Player
  otherIds: readonly string[]
  otherNames: readonly string[]
}

/** Who a sender is, or else the question to ask. Senders with one `key` are asked about together. */
export type SenderMatch = { id: string } | { key: string; likelyId: string | undefined }

/** The teacher's answer: the pupil that the senders of a key are, or `null` for a new pupil. */
export interface SenderAnswer {
  key: string
  playerId: string | null
}

/** Files whose pupil is in doubt. */
export interface SenderQuestion {
  key: string
  name: string
  likelyId: string | undefined
  /** The pupils whom the work was set for. */
  expectedIds: string[]
  files: { id: string; name: string }[]
}

/** What came of some handed-in files. */
export interface HandInsAdded {
  /** How many went in, and how many answers in them were new. */
  files: number
  answers: number
  /** The tasks that those answer and that are on this computer, the latest first. */
  taskIds: string[]
  hasUnknownTask: boolean
  questions: SenderQuestion[]
  problems: { name: string; code: ArchiveProblem | 'not-handed-in' }[]
}

/** Capitals make no difference to a name. */
export const isSameName = (first: string, second: string): boolean =>
  first.toLowerCase() === second.toLowerCase()

function pairsIn(text: string): Set<string> {
  const letters = [...` ${text} `]
  return new Set(letters.slice(1).map((letter, at) => `${letters[at]}${letter}`))
}

/** The share of pairs of letters that two words have in common. */
function likenessOfWords(first: string, second: string): number {
  const own = pairsIn(first)
  const other = pairsIn(second)
  return (2 * [...own].filter((pair) => other.has(pair)).length) / (own.size + other.size)
}

/** How well, on average, each part of a typed name is found in another name. */
function likeness(typed: string, name: string): number {
  const parts = namePartsOf(name)
  const best = namePartsOf(typed).map((part) =>
    Math.max(0, ...parts.map((one) => likenessOfWords(part, one))),
  )
  return best.reduce((sum, share) => sum + share, 0) / Math.max(1, best.length)
}

/** The one pupil whose name is most like this one. */
function likeliest(name: string, pupils: readonly KnownPupil[]): string | undefined {
  const [best, second] = pupils
    .map(({ player }) => ({ id: player.id, share: likeness(name, player.name) }))
    .sort((a, b) => b.share - a.share)
  return best && best.share >= LEAST_LIKENESS && best.share !== second?.share ? best.id : undefined
}

/**
 * Who a sender is. An id counts only with a name that the pupil has had, since a laptop's player can be renamed. A name
 * alone counts if it fits just one of the pupils who were `expected`, so a Ben is asked about where there are two.
 */
export function matchSender(
  { id, name }: Sender,
  everyone: readonly KnownPupil[],
  expected: readonly KnownPupil[],
): SenderMatch {
  const goesBy = ({ player, otherNames }: KnownPupil): boolean =>
    [player.name, ...otherNames].some((other) => isSameName(other, name))
  const known = everyone.find((one) => (one.player.id === id || one.otherIds.includes(id)) && goesBy(one))
  if (known) return { id: known.player.id }
  const pool = expected.length > 0 ? expected : everyone
  const parts = namePartsOf(name)
  const fitting = pool.filter((one) => goesBy(one) || holdsName(namePartsOf(one.player.name), parts))
  const [only, another] = fitting
  if (only && !another && goesBy(only)) return { id: only.player.id }
  const namesakes = (another ? fitting : everyone).filter(({ player }) => isSameName(player.name, name))
  const likelyId = namesakes.length === 1 ? namesakes[0]?.player.id : likeliest(name, pool)
  return { key: `${another ? id : ''} ${name.toLowerCase()}`, likelyId }
}
