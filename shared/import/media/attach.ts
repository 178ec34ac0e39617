import type { Result } from '../../result'
import type { Document } from '../document'
import { gather, type ReadOptions } from '../list'
import { most, spreadOver } from '../statistics'
import { SAMPLE_ROWS } from '../thresholds'
import type { LineWord } from '../verdict'
import type { Doubt, Entry, FileProblem, GatheredList, LayoutName, ReadChoices } from '../word-list'
import { matchMedia, WordPlaces, type Matched } from './match'
import { MEDIUM_KINDS, type LeftOut, type LeftOutReason, type Medium, type MediumKind } from './medium'
import { isPin } from './pins'

type Gathered = Result<GatheredList, FileProblem>

const MOST_WORDS_NAMED = 3
const MOST_SPARE_SHOWN = 100
/** Fewer pictures than this say nothing about a document: they may be its decoration. */
const FEWEST_TELLING = 3
/** The layouts that pictures can speak for: a grid of cards looks like words with their clues. */
const LAYOUTS_OF_CARDS: readonly LayoutName[] = ['cells', 'words']

const keyOf = ({ kind, name }: Pick<Medium, 'kind' | 'name'>): string => `${kind} ${name}`

async function readAndMatch(document: Document, options: ReadOptions) {
  const words = new WordPlaces()
  const onLine: ReadOptions['onLine'] = (line) => {
    words.take(line)
    options.onLine?.(line)
  }
  const read = await gather(document, { ...options, onLine })
  return { read, words: [...words.order.keys()], matched: matchMedia(document.media ?? [], words) }
}

/** A layout that gives nearly every word a picture of its own, where the best by its text leaves many without a word. */
async function layoutByPictures(
  document: Document,
  { name, choices = {} }: ReadOptions,
): Promise<ReadChoices> {
  const count =
    document.media?.filter(({ kind, place }) => kind === 'picture' && !('line' in place)).length ?? 0
  const isChosen = choices.layout ?? choices.separator ?? choices.ownSeparator ?? choices.wordColumn
  if (isChosen !== undefined || count < FEWEST_TELLING || count * 8 < (document.size ?? 0)) return {}
  async function pictured(layout?: LayoutName): Promise<{ pictured: number; all: number }> {
    const { words, matched } = await readAndMatch(document, { name, choices: layout ? { layout } : {} })
    const pairs = matched.pairs.filter(({ medium }) => medium.kind === 'picture')
    return { pictured: new Set(pairs.map(({ word }) => word)).size, all: words.length }
  }
  const usual = await pictured()
  for (const layout of usual.pictured * 1.5 <= count ? LAYOUTS_OF_CARDS : []) {
    const other = await pictured(layout)
    if (other.pictured >= Math.max(FEWEST_TELLING, usual.pictured * 1.5, other.all * 0.7)) return { layout }
  }
  return {}
}

/**
 * Gives the words their media, with what the player has moved or removed laid over them. Tells the kinds of which one
 * that was moved has left the file or been stored anew, so that its word must be checked.
 */
function giveMedia(
  words: readonly LineWord[],
  { pairs }: Matched,
  document: Document,
  choices: ReadChoices,
): MediumKind[] {
  for (const { medium, word } of pairs) if (!medium.problem) word[medium.kind] ??= medium.name
  if (!choices.media) return []
  const usable = new Map<string, string>()
  for (const { kind, name, pin = name, problem } of document.media ?? [])
    if (!problem) usable.set(keyOf({ kind, name }), name).set(keyOf({ kind, name: pin }), name)
  const lost = new Set<MediumKind>()
  const chosen = new Map(choices.media.map((one) => [keyOf({ kind: one.kind, name: one.of }), one]))
  for (const word of words)
    for (const kind of MEDIUM_KINDS) {
      const choice = chosen.get(keyOf({ kind, name: word.of }))
      if (!choice) continue
      const name = usable.get(keyOf(choice))
      if (name || choice.name === '') word[kind] = name
      else if (isPin(choice.name)) lost.add(kind)
    }
  return [...lost]
}

/** A word that comes twice has the first picture and the first sound. */
function entriesWith(entries: Entry[], words: readonly LineWord[]): Entry[] {
  const byWord = new Map(entries.map((entry) => [entry.word.toLowerCase(), entry]))
  for (const { word, picture, sound } of words) {
    const entry = byWord.get(word.toLowerCase())
    if (entry && picture) entry.picture ??= picture
    if (entry && sound) entry.sound ??= sound
  }
  return entries
}

/** The media that played words would have had, by why they do not. */
function leftOutOf({ pairs }: Matched): LeftOut[] {
  const lacking = new Map<LeftOutReason, Set<string>>()
  for (const { medium, word } of pairs)
    if (medium.problem && word.isPlayed && !word[medium.kind])
      lacking.set(medium.problem, (lacking.get(medium.problem) ?? new Set<string>()).add(word.word))
  return [...lacking].map(([reason, words]) => ({
    reason,
    count: words.size,
    words: [...words].slice(0, MOST_WORDS_NAMED),
  }))
}

/** The media that no word has, each once. */
function spareOf({ media }: Matched, words: readonly LineWord[]): Medium[] {
  const used = new Set(words.flatMap(({ picture, sound }) => [`picture ${picture}`, `sound ${sound}`]))
  const spare = media.filter((medium) => !medium.problem && !used.has(keyOf(medium)))
  return [...new Map(spare.map(({ kind, name }) => [keyOf({ kind, name }), { kind, name }])).values()]
}

/** Media that are left out are worth stopping for where words have no other clue. Else the notice tells of them. */
const lackClues = ({ entries }: GatheredList): boolean =>
  !most(spreadOver(entries, SAMPLE_ROWS), ({ clue }) => !!clue)

/** A few that are left out of a long list, or a few pictures to spare, are not worth stopping for. */
function doubtsOf(
  { blocks }: Document,
  list: GatheredList,
  matched: Matched,
  words: readonly LineWord[],
): Doubt[] {
  const { entries, leftOut = [], spareMedia = [] } = list
  const bare = entries.slice().filter(({ picture }) => !picture).length
  const spare = spareMedia.filter(({ kind }) => kind === 'picture').length
  const isUnplaced = bare > 0 && spare >= Math.max(FEWEST_TELLING, bare * 0.75)
  const areSoundsSpare = spareMedia.length - spare >= FEWEST_TELLING && !words.some(({ sound }) => sound)
  const isPlayed = new Set(words.filter(({ isPlayed }) => isPlayed).map(({ of }) => of))
  const hasUnnamed = [...blocks].some(({ marks, cells }) => marks.unnamed && !isPlayed.has(cells[0] ?? ''))
  return [
    ...(matched.unsure.includes('picture') || isUnplaced ? (['pictures'] as const) : []),
    ...(matched.unsure.includes('sound') || areSoundsSpare ? (['sounds'] as const) : []),
    ...(lackClues(list) && leftOut.some(({ count }) => count * 20 >= entries.length)
      ? (['left-out'] as const)
      : []),
    ...(hasUnnamed ? (['unnamed'] as const) : []),
  ]
}

/** Says so if the format gives none of its pictures. One alone is a logo, and a few among many words are clip art. */
function withUnread(read: Gathered, { unread }: Document): Gathered {
  if (!read.ok || !unread || unread.count < 2) return read
  const { entries, doubts } = read.value
  const matters =
    unread.count >= FEWEST_TELLING && unread.count * 2 >= entries.length && lackClues(read.value)
  const leftOut = [{ ...unread, words: [] }]
  return { ...read, value: { ...read.value, leftOut, doubts: matters ? [...doubts, 'left-out'] : doubts } }
}

/** As `gather`, and gives each word its picture and its sound. The words of lines get theirs after they are heard. */
export async function gatherWithMedia(document: Document, options: ReadOptions): Promise<Gathered> {
  if (!document.media?.length) return withUnread(await gather(document, options), document)
  const choices = { ...options.choices, ...(await layoutByPictures(document, options)) }
  const { read, words, matched } = await readAndMatch(document, { ...options, choices })
  matched.unsure.push(...giveMedia(words, matched, document, choices))
  if (!read.ok) return read
  const list: GatheredList = {
    ...read.value,
    entries: entriesWith(read.value.entries.slice(), words),
    leftOut: leftOutOf(matched),
    spareMedia: spareOf(matched, words).slice(0, MOST_SPARE_SHOWN),
  }
  return {
    ...read,
    value: { ...list, doubts: [...list.doubts, ...doubtsOf(document, list, matched, words)] },
  }
}
