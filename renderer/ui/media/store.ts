import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import type { MediumKind } from '../../../shared/import/media/medium'
import { bridge } from '../../bridge'
import { firstNames, useNotices } from '../shell/notices'
import { useMessages } from '../shell/settings'

/** Enough for a set's end or a page of the editor. */
const MOST_HELD = 40

/** Work in the background waits for a pause in the keys that is this long, but not for ever. */
const PAUSE_MS = 700
const MOST_PAUSES_AWAITED = 8

/** Fetches pictures and sounds from main. A picture comes as it is stored, wherever it was. */
export const useMedia = defineStore('media', () => {
  const held = new Map<string, Promise<Blob | undefined>>()
  /** Those that cannot be shown or played. Their words do without. */
  const broken = shallowReactive(new Set<string>())
  /** Keys are noted from the first picture that main sends. */
  let lastKeyAt: number | undefined
  let lastScaled: Promise<unknown> = Promise.resolve()

  /** One at a time, since a photo takes a hundred megabytes while it is decoded. */
  function scale(picture: Blob) {
    const scaled = lastScaled.then(async () => (await import('./scale')).scalePicture(picture))
    lastScaled = scaled.catch(() => undefined)
    return scaled
  }

  async function read(kind: MediumKind, medium: string): Promise<Blob | undefined> {
    const found = await bridge.readMedium(kind, medium)
    const blob = found ? new Blob([found.bytes as Uint8Array<ArrayBuffer>]) : undefined
    if (!blob || found?.isStored || kind === 'sound') return blob
    const scaled = await scale(blob)
    return scaled.ok ? scaled.value : undefined
  }

  /** A picture or sound, or nothing if it cannot be had. */
  async function load(kind: MediumKind, medium: string): Promise<Blob | undefined> {
    const loading = held.get(medium) ?? read(kind, medium)
    held.delete(medium)
    held.set(medium, loading)
    for (const oldest of [...held.keys()].slice(0, -MOST_HELD)) held.delete(oldest)
    const blob = await loading
    broken[blob ? 'delete' : 'add'](medium)
    // Its file may be back when it is next wanted.
    if (!blob) held.delete(medium)
    return blob
  }

  async function untilPause(): Promise<void> {
    if (lastKeyAt === undefined) addEventListener('keydown', () => (lastKeyAt = performance.now()), true)
    lastKeyAt ??= -Infinity
    for (let waits = 0; waits < MOST_PAUSES_AWAITED && performance.now() - lastKeyAt < PAUSE_MS; waits++)
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
  }

  /** Main has found a picture in a file, and leaves the decoding to this page. */
  async function scaleForMain(ticket: number, bytes: Uint8Array): Promise<void> {
    await untilPause()
    const scaled = await scale(new Blob([bytes as Uint8Array<ArrayBuffer>]))
    await bridge.giveScaled(ticket, scaled.ok ? new Uint8Array(await scaled.value.arrayBuffer()) : null)
  }

  function warnOfBroken(title: string, words: string[]): void {
    const t = useMessages().value
    useNotices().warn(t.media.brokenIn({ title, words: firstNames(words, t) }))
  }

  return { broken, load, scale, scaleForMain, warnOfBroken }
})
