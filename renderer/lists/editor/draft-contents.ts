import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { DraftJob, DraftSummary, Paste } from '../../../shared/lists/read-draft'
import type { Draft } from '../../../shared/lists/draft'
import { useMessages } from '../../ui/shell/settings'
import { DraftReader } from './draft-reader'

/** The text is read at the first pause in the typing that is this long. */
const PAUSE_MS = 200

/** What the editor's text holds, and the other reading that is on offer. It follows a moment behind the keys. */
export const useDraftContents = defineStore('draft-contents', () => {
  const t = useMessages()
  const reader = new DraftReader()
  const latest = shallowRef<DraftSummary & { text: string }>()
  const wantsOffer = shallowRef(true)
  const offer = computed(() => (wantsOffer.value ? latest.value?.offer : undefined))
  let paste: Paste | undefined
  let pause: ReturnType<typeof setTimeout> | undefined

  async function readNow({ text, language, accents }: Draft): Promise<DraftSummary | undefined> {
    clearTimeout(pause)
    const { untitled } = t.value.editor
    const job: DraftJob = { text, language, accents, untitled, paste, wantsOffer: wantsOffer.value }
    const reading = await reader.read(job)
    if (reading) latest.value = { ...reading, text }
    return reading
  }

  function readSoon(draft: Draft): void {
    clearTimeout(pause)
    pause = setTimeout(() => void readNow(draft), PAUSE_MS)
  }

  /** A word or two pasted into a line is the same as typing. */
  function notePaste(pasted: Paste): void {
    if (!pasted.text.trim().includes('\n') && !pasted.html.includes('<table')) return
    paste = pasted
    wantsOffer.value = true
  }

  /** Nothing more is offered until the next paste. */
  function decline(): void {
    wantsOffer.value = false
  }

  function offerAgain(): void {
    wantsOffer.value = true
  }

  function reset(): void {
    clearTimeout(pause)
    reader.stop()
    latest.value = undefined
    wantsOffer.value = true
    paste = undefined
  }

  return { latest, offer, readNow, readSoon, notePaste, decline, offerAgain, reset }
})
