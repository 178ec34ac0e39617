import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { bridge } from '../../../../renderer/bridge'
import { useDecks } from '../../../../renderer/game/decks'
import { useSession } from '../../../../renderer/game/store'
import { useUnfinished } from '../../../../renderer/game/unfinished'
import { useVoice } from '../../../../renderer/game/voice/store'
import { useLock } from '../../../../renderer/ui/shell/lock'
import { useNotices } from '../../../../renderer/ui/shell/notices'
import { useSettings } from '../../../../renderer/ui/shell/settings'
import { secretOf, statusOf } from '../../../../shared/game/rounds/rounds'
import { NEW_SESSION } from '../../../../shared/game/session/session'
import { DAILY_WORDS, DEFAULT_LIST } from '../../../../shared/lists/bundled'
import { NO_PROGRESS } from '../../../../shared/results/progress'
import { openListOf } from '../../shared/lists/lists'

vi.mock('../../../../renderer/bridge', () => ({ bridge: {} }))
vi.mock('../../../../renderer/game/voice/store', () => {
  const voice = { say: vi.fn(), stop: vi.fn(), maySpeak: () => true }
  return { useVoice: () => voice }
})
vi.mock('../../../../renderer/game/sound/sounds', () => ({ createSounds: () => ({ play: vi.fn() }) }))

const WORDS: Record<string, string> = {
  pets: 'cat',
  fruit: 'plum',
  [DEFAULT_LIST]: 'byte',
  [DAILY_WORDS]: 'north',
}

/** The requests that the store leads to, answered as main would. */
const newMain = () => ({
  readList: vi.fn(async (id: string) =>
    id in WORDS
      ? { ok: true, value: { list: openListOf([WORDS[id]], id), ticket: null } }
      : { ok: false, problem: { code: 'unreadable', name: `${id}.txt`, cause: { code: 'unreadable' } } },
  ),
  stampOf: async () => null,
  readWordsMet: async () => [],
  readProgress: async () => NO_PROGRESS,
  readScore: async () => undefined,
  readStars: async () => 0,
  saveSession: vi.fn(async () => undefined),
  addEvents: vi.fn(async () => undefined),
})

let main: ReturnType<typeof newMain>
let session: ReturnType<typeof useSession>

const settle = () => new Promise((resolve) => setImmediate(resolve))
const press = (text: string) => session.dispatch({ kind: 'input', input: { kind: 'letter', text } })
const giveUp = () => session.dispatch({ kind: 'input', input: { kind: 'give-up' } })
const open = (...listIds: string[]) => session.dispatch({ kind: 'open-lists', listIds })

/** The round that is on screen. */
function shown() {
  const round = session.value.play?.round
  return round && { secret: secretOf(round), moves: round.moves.length, outcome: statusOf(round).outcome }
}

/** Holds up the next answer to a request, and gives the ways to end that. */
function holdUp(request: 'readList' | 'addEvents') {
  const answer = newMain()[request]
  const ends = { release: () => {}, fail: () => {} }
  const held = new Promise<void>((resolve, reject) =>
    Object.assign(ends, { release: resolve, fail: () => reject(new Error('Main has gone')) }),
  )
  main[request].mockImplementationOnce((id) => held.then(() => answer(id)))
  return ends
}

async function launchOn(...listIds: string[]) {
  session.value = { ...NEW_SESSION, listIds }
  await session.dispatch({ kind: 'launch' })
  await settle()
  vi.clearAllMocks()
}

beforeEach(async () => {
  vi.stubGlobal('document', { hidden: true })
  main = newMain()
  Object.assign(bridge, main)
  setActivePinia(createPinia())
  await useSettings().loadLanguage()
  session = useSession()
})
afterEach(() => vi.unstubAllGlobals())

describe('a key', () => {
  beforeEach(() => launchOn('pets'))

  it('is shown and sent to be saved in the same tick, with no list read', () => {
    void press('a')
    expect(shown()).toEqual({ secret: 'cat', moves: 1, outcome: 'playing' })
    expect(session.feedback).toEqual({ kind: 'hit' })
    expect(main.saveSession.mock.calls).toEqual([[session.value]])
    expect(main.readList).not.toHaveBeenCalled()
  })

  it('that is refused is explained, and saves nothing', async () => {
    await press('z')
    await press('z')
    expect(session.feedback).toMatchObject({ kind: 'refused' })
    expect(main.saveSession).toHaveBeenCalledTimes(1)
  })

  it('that wins does not wait for the disk', () => {
    holdUp('addEvents')
    for (const key of 'cat') void press(key)
    expect(shown()?.outcome).toBe('won')
    expect(session.isPlaying).toBe(false)
    expect(main.addEvents.mock.calls).toMatchObject([[[{ kind: 'answer', word: 'cat' }]]])
  })

  it('waits behind a list that is being read, and none is lost or overtaken', async () => {
    const reading = holdUp('readList')
    const all = Promise.all([open('fruit'), ...[...'pzl'].map(press)])
    await settle()
    expect(shown()).toMatchObject({ secret: 'cat', moves: 0 })
    reading.release()
    await all
    expect(shown()).toMatchObject({ secret: 'plum', moves: 3 })
    expect(session.value.play?.round.moves).toMatchObject([...'pzl'].map((key) => ({ key })))
    await settle()
    void press('u')
    expect(shown()?.moves).toBe(4)
  })

  it('is still taken after an action before it has failed', async () => {
    const reading = holdUp('readList')
    const both = Promise.allSettled([open('fruit'), press('a')])
    reading.fail()
    expect(await both).toMatchObject([{ status: 'rejected' }, { status: 'fulfilled' }])
    expect(shown()).toMatchObject({ secret: 'cat', moves: 1 })
  })
})

describe('a loss', () => {
  beforeEach(() => launchOn('pets'))

  it('gives the word away only when it is in the log, once', async () => {
    const writing = holdUp('addEvents')
    const lost = giveUp()
    await settle()
    expect(shown()?.outcome).toBe('playing')
    expect(useVoice().say).not.toHaveBeenCalled()
    writing.release()
    await lost
    expect(shown()?.outcome).toBe('lost')
    expect(main.addEvents).toHaveBeenCalledTimes(1)
    expect(main.saveSession).toHaveBeenLastCalledWith(session.value)
  })

  it('is not undone by keys, or by a save, while it is being written', async () => {
    const writing = holdUp('addEvents')
    const all = Promise.all([giveUp(), ...[...'cat'].map(press)])
    session.save()
    writing.release()
    await all
    expect(shown()).toMatchObject({ moves: 1, outcome: 'lost' })
    for (const [saved] of main.saveSession.mock.calls) expect(saved).toBe(session.value)
  })

  it('is shown even if it could not be written', async () => {
    const writing = holdUp('addEvents')
    const lost = giveUp()
    writing.fail()
    await expect(lost).rejects.toThrow('Main has gone')
    expect(shown()?.outcome).toBe('lost')
  })
})

describe('lists', () => {
  it('that are no longer open are let go', async () => {
    await launchOn('pets')
    await open('fruit')
    expect([...useDecks().byId.keys()]).toEqual(['fruit'])
    expect(session.lists.map(({ id }) => id)).toEqual(['fruit'])
  })

  it('that are all out of reach give way to the default list, and the player is told', async () => {
    await launchOn('gone')
    expect(shown()?.secret).toBe('byte')
    expect(useNotices().shown.map(({ text }) => text)).toEqual([
      expect.stringContaining('gone.txt'),
      expect.stringMatching(/^Playing .* instead/),
    ])
  })

  it('of a mix play on without one that is out of reach', async () => {
    await launchOn('gone', 'fruit')
    expect(shown()?.secret).toBe('plum')
    expect(session.value.listIds).toEqual(['gone', 'fruit'])
  })

  it("that a mode brings are read without the player's corrections", async () => {
    await launchOn('pets')
    await session.dispatch({ kind: 'start', choice: { kind: 'daily' } })
    expect(main.readList).toHaveBeenCalledWith(DAILY_WORDS, {})
    expect(shown()?.secret).toBe('north')
  })

  it('that no longer have the word in hand deal another', async () => {
    await launchOn('pets')
    await press('a')
    await useDecks().take([openListOf(['hamster'], 'pets')])
    await settle()
    expect(shown()).toMatchObject({ secret: 'hamster', moves: 0 })
  })

  it('that are being read for an action hold up a change of player', async () => {
    await launchOn('pets')
    const reading = holdUp('readList')
    void open('fruit')
    const atChange = useUnfinished().whenNone(shown)
    reading.release()
    expect(await atChange).toMatchObject({ secret: 'plum' })
  })
})

describe('under the lock', () => {
  beforeEach(() => void (useLock().listIds = ['pets']))

  it('a launch moves onto the locked lists, and keys need no PIN', async () => {
    await launchOn('fruit')
    await press('a')
    expect(shown()).toMatchObject({ secret: 'cat', moves: 1 })
    expect(useLock().isAsking).toBe(false)
  })

  it.each([
    [false, 'cat'],
    [true, 'plum'],
  ])('another list waits for the PIN (given: %s)', async (isGiven, secret) => {
    await launchOn('pets')
    const opened = open('fruit')
    await settle()
    expect([useLock().isAsking, shown()?.secret]).toEqual([true, 'cat'])
    useLock().answer(isGiven)
    await opened
    expect(shown()?.secret).toBe(secret)
  })
})

it('stops the voice when another round is dealt, and not at a key', async () => {
  await launchOn('pets')
  await press('a')
  expect(useVoice().stop).not.toHaveBeenCalled()
  await open('fruit')
  expect(useVoice().stop).toHaveBeenCalledTimes(1)
})
