import { basename } from 'node:path'
import { choicesFor } from '../../shared/import/choices'
import { isBundled } from '../../shared/lists/bundled'
import { comparable, likenessOf, type Comparable, type Likeness } from '../../shared/lists/fingerprint'
import type { LookAlike, SameAs } from '../../shared/lists/identity'
import type { OpenList } from '../../shared/lists/library'
import { ok } from '../../shared/result'
import type { Copies } from './copies'
import type { Importer } from './importer'
import { withListsJoined, withPlace, type KnownList } from './library-record'
import { openAsRemembered, type Opened } from './open-list'
import type { Found, ListFile, Registry } from './registry'

/** A list that is chosen is played within this time, unless it needs a preview. */
const HELD_MS = 5000

interface Candidate {
  id: string
  known: KnownList
  likeness: Likeness
  /** Its file is out of reach, or it has none. */
  isGone: boolean
  /** The file in question is in a place where this list was seen before. */
  wasHere: boolean
}

/** The list that a file is, or else the one that the player is to be asked about. */
interface Verdict {
  id: string
  lookAlike?: LookAlike
}

const isClose = (likeness: Likeness): boolean => likeness === 'same' || likeness === 'mostly'

/** The closest first. */
function byCloseness(first: Candidate, second: Candidate): number {
  const rank = ({ likeness, wasHere, isGone }: Candidate): number =>
    ['same', 'mostly', 'partly'].indexOf(likeness) * 4 + (wasHere ? 0 : 2) + (isGone ? 0 : 1)
  return rank(first) - rank(second)
}

/** The candidates that a file surely is. Of two that it is only mostly, either may be meant. */
function sureAmong(candidates: Candidate[]): Candidate[] {
  const close = candidates.filter(({ likeness }) => isClose(likeness))
  const whole = close.filter(({ known }) => known.fingerprint?.digest)
  const [best] = whole
  const isSure = best && (best.likeness === 'same' || best.wasHere || whole.length === 1)
  return [...(isSure ? [best] : []), ...close.filter((candidate) => !whole.includes(candidate))]
}

/** Tells which list a file is by its entries, so that moving, renaming or copying it loses nothing. */
export class Recogniser {
  /** Lists that the player has said are not what they look like. */
  #distinct = new Set<string>()
  #inDoubt = new Set<string>()
  /** Readings that have not been played yet. A copy is made from them if that happens soon. */
  #atHand = new Map<string, OpenList>()
  #identified = new Set<string>()

  constructor(
    private readonly registry: Registry,
    private readonly copies: Copies,
    private readonly onJoined: (sameAs: SameAs) => void,
  ) {}

  /** Reads a list that the player has chosen. It comes back under the id of the list that its file proves to be. */
  async open(id: string, importer: Importer): Promise<Opened> {
    if (isBundled(id)) return openAsRemembered(id, this.registry, importer)
    await this.#findIfGone(id)
    let read = await openAsRemembered(id, this.registry, importer)
    if (!read.ok && read.problem.code === 'cancelled') return read
    const verdict = await this.identify(id, read.ok ? read.value : undefined)
    if (verdict.id !== (read.ok ? read.value.id : id)) read = await this.#again(verdict.id, read, importer)
    if (!read.ok) return read
    this.#hold(read.value)
    return ok({ ...read.value, ...(verdict.lookAlike && { lookAlike: verdict.lookAlike }) })
  }

  /** Reads the list that a game, a mix or the lock names. It comes back under that id, and nobody is asked. */
  async read(id: string, importer: Importer): Promise<Opened> {
    this.registry.store(id)
    const opened = await this.open(id, importer)
    const isOther = opened.ok && opened.value.id !== this.registry.resolve(id)
    const read = isOther ? await openAsRemembered(id, this.registry, importer) : opened
    return read.ok ? ok({ ...read.value, id, lookAlike: undefined }) : read
  }

  /** Takes the player's word for whether a file is a known list, and gives the id that it has from now on. */
  async settle(id: string, knownId: string | null): Promise<string> {
    const file = await this.registry.find(id)
    const keptId = knownId && this.registry.resolve(knownId)
    if (!file || isBundled(id)) return id
    this.#inDoubt.delete(file.id)
    if (keptId && this.registry.known(keptId)) return this.#join(file, keptId)
    this.#distinct.add(file.id)
    return file.id
  }

  /** Notes that lists are being played, and keeps their fingerprints and copies. */
  markUsed(ids: readonly string[]): void {
    this.registry.markUsed(ids)
    for (const id of ids.filter((one) => !isBundled(one))) void this.remember(id)
  }

  /** Brings the fingerprint and the copy of a list up to date. One that has never been read is identified first. */
  async remember(anyId: string): Promise<void> {
    const asked = this.registry.resolve(anyId)
    const { id } = this.#identified.has(asked) ? { id: asked } : await this.identify(asked)
    const atHand = this.#atHand.get(id)
    this.#atHand.delete(id)
    await this.copies.update(id, atHand, this.#inDoubt.has(id))
  }

  /** For a file that is only listed: if it is a list whose file has gone, unchanged, that list moves here. */
  async followMove(file: ListFile): Promise<boolean> {
    if (file.origin === 'bundled' || this.registry.known(file.id)) return false
    const known = Object.entries(this.registry.record.known)
    const found = known.length > 0 ? await this.#found(file) : undefined
    if (found?.location !== 'here') return false
    for (const [id, { bytes }] of known)
      if (bytes === found.bytes && (await this.#isGone(id)))
        return (await this.#recognise(found, undefined, true)).id !== file.id
    return false
  }

  /** Settles which list a file is, as far as that can be done without the player. */
  async identify(anyId: string, atHand?: OpenList): Promise<Verdict> {
    const id = this.registry.resolve(anyId)
    const file = await this.registry.find(id)
    const found = file && !file.isCopy && !atHand?.isCopy ? await this.#found(file) : undefined
    const known = this.registry.known(id)
    if (!found || known?.stamp === found.stamp || this.#distinct.has(id)) return { id }
    if (!known?.fingerprint?.digest) return this.#recognise(found, atHand)
    if (!known.earlierPlaces?.length) return { id }
    // A copy of a file that has been given other words is a new list, and the old one stays with its own file.
    const list = await this.#comparable(found, atHand)
    if (!list || likenessOf(known.fingerprint, list) !== 'other' || !(await this.#returnToEarlierPlace(id)))
      return { id }
    return this.#recognise({ ...found, file: this.registry.adopt(found.file.path) }, atHand)
  }

  async #found(file: ListFile): Promise<Found | undefined> {
    const found = await this.registry.inspect(file)
    return found.ok ? { ...found.value, file } : undefined
  }

  async #isGone(id: string): Promise<boolean> {
    const file = this.registry.placeOf(id)
    return !file || !(await this.#found(file))
  }

  async #comparable(found: Found, atHand?: OpenList): Promise<Comparable | undefined> {
    const list = await this.copies.readWith(found, {}, atHand)
    return list ? comparable(list) : this.#comparableByChoices(found)
  }

  /** A file that gives no words by itself may give a known list's, with the choices that were made for that. */
  async #comparableByChoices(found: Found): Promise<Comparable | undefined> {
    for (const [id, { bytes, stamp = '' }] of Object.entries(this.registry.record.known)) {
      const kept = bytes === found.bytes ? this.registry.choicesOf({ id }) : undefined
      const list =
        kept && (await this.copies.readWith(found, { ...choicesFor(kept, stamp), sections: undefined }))
      if (list) return comparable(list)
    }
    return undefined
  }

  async #candidates(found: Found, atHand?: OpenList): Promise<Candidate[]> {
    const { file } = found
    await this.copies.settled()
    const others = Object.entries(this.registry.record.known).filter(([id]) => id !== file.id)
    const list = others.length > 0 ? await this.#comparable(found, atHand) : undefined
    const alike = others.flatMap(([id, known]) => {
      const isNamesake = known.fileName === basename(file.path) || known.title === list?.title
      const likeness = list && known.fingerprint ? likenessOf(known.fingerprint, list, isNamesake) : 'other'
      const wasHere = known.earlierPlaces?.includes(file.path) ?? false
      return likeness === 'other' ? [] : { id, known, likeness, wasHere }
    })
    const all = await Promise.all(alike.map(async (one) => ({ ...one, isGone: await this.#isGone(one.id) })))
    // Two own lists are two on purpose, whatever they hold.
    const isTwin = ({ id }: Candidate): boolean =>
      file.origin === 'own' && this.registry.placeOf(id)?.origin === 'own'
    return all
      .filter((one) => one.isGone || (!isTwin(one) && (one.likeness === 'same' || one.wasHere)))
      .sort(byCloseness)
  }

  async #recognise(found: Found, atHand?: OpenList, onlyIfMoved = false): Promise<Verdict> {
    const { file } = found
    const all = await this.#candidates(found, atHand)
    const candidates = all.filter(({ isGone, likeness }) => !onlyIfMoved || (isGone && likeness === 'same'))
    // Another request may have settled it meanwhile.
    if (this.registry.resolve(file.id) !== file.id) return { id: this.registry.resolve(file.id) }
    const [best, ...others] = sureAmong(candidates)
    const [doubted] = candidates
    if (best) {
      this.#inDoubt.delete(file.id)
      for (const { id } of others) this.#joinGone(id, best.id)
      if (best.likeness === 'same') this.#keepAccepted(best, found)
      return { id: this.#join(file, best.id, !best.isGone) }
    }
    if (!doubted) return { id: file.id }
    this.#inDoubt.add(file.id)
    const { title, fileName } = doubted.known
    return { id: file.id, lookAlike: { id: doubted.id, title, fileName } }
  }

  /** What the player accepted in a preview holds for a copy of the file, though that has another date. */
  #keepAccepted({ id, known }: Candidate, { bytes, stamp }: Found): void {
    const kept = this.registry.choicesOf({ id })
    if (kept?.accepted && kept.accepted.stamp === known.stamp && bytes === known.bytes)
      this.registry.setChoices(id, { ...kept, accepted: { ...kept.accepted, stamp } })
  }

  /** Makes a file the file of a known list. An own list that is still there stays where it is. */
  #join(file: ListFile, keptId: string, isStillThere = false): string {
    const before = this.registry.placeOf(keptId)
    this.registry.store(file.id)
    const joined = withListsJoined(this.registry.record, file.id, keptId)
    const stays = isStillThere && before?.origin === 'own'
    this.registry.update(stays ? withPlace(joined, keptId, before.path, true) : joined)
    this.onJoined(joined.sameAs)
    return keptId
  }

  #joinGone(id: string, keptId: string): void {
    this.registry.update(withListsJoined(this.registry.record, id, keptId))
  }

  /** Reads a list again, unless its file and its choices are those that were just read. */
  async #again(id: string, before: Opened, importer: Importer): Promise<Opened> {
    const file = await this.registry.find(id)
    const isAsRead = before.ok && !before.value.choices && !this.registry.choicesOf({ id })
    if (isAsRead && file && (await this.registry.stampOf(file)) === before.value.stamp)
      return ok({ ...before.value, id, origin: file.origin })
    return openAsRemembered(id, this.registry, importer)
  }

  #hold(list: OpenList): void {
    if (list.isCopy) return
    this.#identified.add(list.id)
    this.#atHand.set(list.id, list)
    setTimeout((id) => this.#atHand.delete(id), HELD_MS, list.id).unref()
    if (this.registry.record.recent.includes(list.id)) void this.remember(list.id)
  }

  /** Looks for a list's file where it was seen before, and among the own lists if it was one of them. */
  async #findIfGone(anyId: string): Promise<void> {
    const id = this.registry.resolve(anyId)
    const isOwn = this.registry.placeOf(id)?.origin === 'own'
    const known = this.registry.known(id)
    if (!known || (!isOwn && !known.earlierPlaces?.length) || !(await this.#isGone(id))) return
    if (isOwn) for (const file of await this.registry.own()) await this.followMove(file)
    if (await this.#isGone(id)) await this.#returnToEarlierPlace(id)
  }

  /** Only a file with the very same entries will do, since an older version would undo the player's edits. */
  async #returnToEarlierPlace(id: string): Promise<boolean> {
    const { earlierPlaces = [], fingerprint } = this.registry.known(id) ?? {}
    for (const path of earlierPlaces) {
      const file = this.registry.adopt(path)
      const found = this.registry.known(file.id) ? undefined : await this.#found(file)
      const list = found && (await this.#comparable(found))
      if (!list || !fingerprint || likenessOf(fingerprint, list) !== 'same') continue
      this.#join(file, id)
      return true
    }
    return false
  }
}
