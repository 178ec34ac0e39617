import { expect, it } from 'vitest'
import { dealContextFor } from '../../../../shared/game/session/games'
import { summaryOfPass } from '../../../../shared/modes/pass'
import { TestApp } from '../game/session/test-app'
import { openListOf } from '../lists/lists'

function summaryOf(app: TestApp): { missed: string[]; madeUp: string[] } | undefined {
  const summary = summaryOfPass(app.session, dealContextFor(app.session, app.context()))
  if (!summary) return undefined
  return {
    missed: summary.missed.map(({ entry }) => entry.word),
    madeUp: summary.madeUp.map(({ entry }) => entry.word),
  }
}

const playMissed = (app: TestApp): TestApp =>
  app.do({ kind: 'command', mode: 'solo', command: 'play-missed' })

it('sums up a pass only after its last word', () => {
  const app = new TestApp().win().next().win()
  expect(summaryOf(app)).toBeUndefined()
  expect(summaryOf(app.next())).toBeUndefined()
  expect(summaryOf(app.win())).toEqual({ missed: [], madeUp: [] })
})

it('remembers a miss after the missed words are played again, until the next pass', () => {
  const app = new TestApp().lose()
  const { secret } = app
  expect(summaryOf(app.next().win().next().win())).toEqual({ missed: [secret], madeUp: [] })
  expect(summaryOf(playMissed(app).lose())).toEqual({ missed: [secret], madeUp: [] })
  expect(summaryOf(playMissed(app).win())).toEqual({ missed: [], madeUp: [secret] })
  expect(app.history.at(-1)).toMatchObject({ mode: 'review', word: secret })
  expect(summaryOf(app.next().win().next().win().next().win())).toEqual({ missed: [], madeUp: [] })
})

it('does not give away, in a mix, the word of a round that waits', () => {
  const app = new TestApp().type('z')
  const { secret } = app
  app.open('pets', 'fruit')
  for (let round = 0; round < 20; round++) expect(app.win().next().secret).not.toBe(secret)
})

it.each(['solo', 'practice', 'spelling'] as const)(
  'deals again in %s when the word in hand leaves its list',
  (kind) => {
    const app = new TestApp({ lists: [openListOf(['beleive'])] })
      .start({ kind })
      .input({ kind: 'word', text: 'believe' })
    const { play } = app
    expect(app.do({ kind: 'lists-changed' }).play).toBe(play)
    app.lists = [openListOf(['believe'])]
    expect([app.do({ kind: 'lists-changed' }).secret, app.play.round.moves, app.history]).toEqual([
      'believe',
      [],
      [],
    ])
  },
)
