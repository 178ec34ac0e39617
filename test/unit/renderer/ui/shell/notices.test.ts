import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { useDialogs } from '../../../../../renderer/ui/shell/dialogs'
import { useNotices } from '../../../../../renderer/ui/shell/notices'

const UNDO = { label: 'Undo', run: vi.fn() }
const texts = (): string[] => useNotices().shown.map(({ text }) => text)

beforeEach(() => {
  setActivePinia(createPinia())
  vi.useFakeTimers()
})
afterEach(() => vi.useRealTimers())

it('keeps each offer to undo through news, warnings, dialogs and lists', () => {
  const notices = useNotices()
  notices.offerUndo('Gone', UNDO)
  notices.offerUndo('Gone', UNDO)
  notices.tell('News')
  for (const text of 'abcd') notices.warn(text)
  expect(texts()).toEqual(['Gone', 'Gone', 'b', 'c', 'd'])
  useDialogs().open({ name: 'help' })
  notices.clear()
  expect(texts()).toEqual(['Gone', 'Gone'])
})

it('lets an offer run out only while no dialog is open', async () => {
  const dialogs = useDialogs()
  useNotices().offerUndo('Gone', UNDO)
  dialogs.open({ name: 'help' })
  await vi.advanceTimersByTimeAsync(600_000)
  dialogs.close()
  await vi.advanceTimersByTimeAsync(29_000)
  expect(texts()).toEqual(['Gone'])
  await vi.advanceTimersByTimeAsync(2000)
  expect(texts()).toEqual([])
})
