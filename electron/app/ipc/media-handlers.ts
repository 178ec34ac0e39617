import { systemPreferences } from 'electron'
import * as v from 'valibot'
import { parseInFile, StoredNameSchema } from '../../../shared/lists/media/media'
import { SYSTEM } from '../system'
import type { Scaler } from '../window/scaler'
import type { MicrophoneGate } from '../window/security'
import type { LibraryParts } from './library-handlers'
import type { Handlers } from './serve'

const REMINDER_MS = 3000

/** Tells the player why they wait, for as long as some work waits for a file's pictures and sounds to be stored. */
export function whileGathering<Value>({ page, keeping }: LibraryParts, work: Promise<Value>): Promise<Value> {
  const reminder = setInterval(() => keeping.taker.isBusy && page.send({ kind: 'gathering' }), REMINDER_MS)
  return work.finally(() => clearInterval(reminder))
}

/** Requests about the pictures and sounds of words. */
export function mediaHandlers({ keeping }: LibraryParts, scaler: Scaler, microphone: MicrophoneGate) {
  const { media, taker } = keeping
  /** Ends the hold on each file that the page has stored, and may yet give to a word or take back with Undo. */
  const releases: (() => void)[] = []
  return {
    async readMedium(kind, medium) {
      const place = parseInFile(medium)
      if (place) return (await taker.read(kind, place)) ?? null
      const bytes = v.is(StoredNameSchema, medium) && (await media.store.read(medium))
      return bytes ? { bytes, isStored: true } : null
    },
    giveScaled: (ticket, bytes) => scaler.answer(ticket, bytes ?? undefined),
    storeMedium: (kind, bytes) =>
      new Promise((reply) => {
        void media.storing(async (put) => {
          reply((await put(kind, bytes).catch(() => undefined)) ?? null)
          await new Promise<void>((release) => releases.push(release))
        })
      }),
    saveMedia(id, added) {
      // An opened file gets its card and its copy, so that what was added to it is not out of sight.
      keeping.recogniser.markUsed([id])
      return media.give(id, added)
    },
    async releaseMedia() {
      for (const release of releases.splice(0)) release()
      await media.sweep()
    },
    async askForMicrophone() {
      const isAllowed = !SYSTEM.isMac || (await systemPreferences.askForMediaAccess('microphone'))
      if (isAllowed) microphone.open()
      return isAllowed
    },
  } satisfies Partial<Handlers>
}
