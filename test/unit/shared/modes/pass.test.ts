import { expect, it } from 'vitest'
import { tableFor } from '../../../../shared/game/session/games'
import { summaryOfPass } from '../../../../shared/modes/pass'
import { Sitting } from '../game/session/test-app'

function summaryOf(sitting: Sitting): { missed: string[]; madeUp: string[] } | undefined {
  const summary = summaryOfPass(sitting.session, tableFor(sitting.session, sitting.context()))
  if (!summary) return undefined
  return {
    missed: summary.missed.map(({ entry }) => entry.word),
    madeUp: summary.madeUp.map(({ entry }) => entry.word),
  }
}

const playMissed = (sitting: Sitting): Sitting =>
  sitting.do({ kind: 'command', way: 'solo', command: 'play-missed' })

it('sums up a pass only after its last word', () => {
  const sitting = new Sitting().win().next().win()
  expect(summaryOf(sitting)).toBeUndefined()
  expect(summaryOf(sitting.next())).toBeUndefined()
  expect(summaryOf(sitting.win())).toEqual({ missed: [], madeUp: [] })
})

it('remembers a miss that Practice has brought back and seen won', () => {
  const sitting = new Sitting().start({ kind: 'practice' }, 'fruit').lose()
  const { secret } = sitting
  for (let round = 0; round < 5; round++) sitting.next().win()
  expect(summaryOf(sitting.relaunch())).toEqual({ missed: [], madeUp: [secret] })
})

it('remembers a miss after the missed words are played again, until the next pass', () => {
  const sitting = new Sitting().lose()
  const { secret } = sitting
  expect(summaryOf(sitting.next().win().next().win())).toEqual({ missed: [secret], madeUp: [] })
  expect(summaryOf(playMissed(sitting).lose())).toEqual({ missed: [secret], madeUp: [] })
  expect(summaryOf(playMissed(sitting).win())).toEqual({ missed: [], madeUp: [secret] })
  expect(sitting.history.at(-1)).toMatchObject({ mode: 'review', word: secret })
  expect(summaryOf(sitting.next().win().next().win().next().win())).toEqual({ missed: [], madeUp: [] })
})

it('practises a mix', () => {
  expect(new Sitting().start({ kind: 'practice' }, 'fruit', 'pets').session).toMatchObject({
    mode: { kind: 'practice' },
    listIds: ['fruit', 'pets'],
  })
})

it('does not give away, in a mix, the word of a round that waits', () => {
  const sitting = new Sitting().type('z')
  const { secret } = sitting
  sitting.open('pets', 'fruit')
  for (let round = 0; round < 20; round++) expect(sitting.win().next().secret).not.toBe(secret)
})
