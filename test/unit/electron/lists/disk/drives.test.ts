import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { systemOf } from '../../../../../electron/app/system'
import { Drives } from '../../../../../electron/lists/disk/drives'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const answer = async () => 'answer'
const never = () => new Promise<never>(() => undefined)

describe.each([
  ['win32', '\\\\school\\staff\\', 'C:\\Words'],
  ['darwin', '/Volumes/Staff/', '/Users/ada'],
  ['linux', '/mnt/staff/', '/home/ada'],
] as const)('on %s', (platform, share, local) => {
  it('a silent share takes one thread, and holds up no other drive', async () => {
    const drives = new Drives(systemOf(platform))
    const call = vi.fn(never)
    for (const name of 'abcdef') void drives.inTurn(share + name, call)
    expect(await drives.promptly(local, answer)).toBe('answer')
    expect(call).toHaveBeenCalledTimes(1)
  })

  it('a silent share is waited for once, and used again when it answers', async () => {
    const drives = new Drives(systemOf(platform))
    let wake = (): void => undefined
    const dropped = vi.fn(answer)
    const asleep = () => new Promise<void>((resolve) => (wake = resolve))
    const calls = Promise.allSettled([drives.promptly(share, asleep), drives.promptly(share, dropped)])
    await vi.advanceTimersByTimeAsync(3000)
    expect(await calls).toMatchObject([{ reason: { code: 'ETIMEDOUT' } }, { reason: { code: 'ETIMEDOUT' } }])
    await expect(drives.promptly(share, dropped)).rejects.toMatchObject({ code: 'ETIMEDOUT' })
    wake()
    await vi.advanceTimersByTimeAsync(0)
    expect(await drives.promptly(share, answer)).toBe('answer')
    expect(dropped).not.toHaveBeenCalled()
  })
})

it('leaves a thread for saving, however many drives are silent', () => {
  const drives = new Drives()
  const call = vi.fn(never)
  for (const folder of 'abcdef') void drives.inTurn(folder, call)
  expect(call).toHaveBeenCalledTimes(3)
})
