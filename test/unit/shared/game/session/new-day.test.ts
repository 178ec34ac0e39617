import { expect, it } from 'vitest'
import { isNewDay } from '../../../../../shared/game/session/session'
import { addDays } from '../../../../../shared/results/dates'
import { TestApp } from './test-app'

const nextDay = (app: TestApp): TestApp => app.wakeOn(addDays(app.today, 1)).relaunch()
const isNew = (app: TestApp): boolean => isNewDay(app.session, app.today)

it('is no new day at the first launch, and is one on the next though the app is opened twice', () => {
  const app = new TestApp()
  expect([isNew(app), isNew(nextDay(app)), isNew(app.relaunch())]).toEqual([false, true, true])
})

it.each<[string, (app: TestApp) => TestApp]>([
  ['puts the card away', (app) => app.do({ kind: 'start-day' })],
  ['plays a word', (app) => app.type('z').lose().next()],
  ['chooses a mode', (app) => app.start({ kind: 'practice' })],
  ['opens a list', (app) => app.open('fruit')],
])('ends for the day when the player %s', (_, act) => {
  const app = act(nextDay(new TestApp())).relaunch()
  expect([isNew(app), isNew(nextDay(app))]).toEqual([false, true])
})

it('waits for a begun round, and for a test', () => {
  const app = nextDay(new TestApp().type('z'))
  expect([isNew(app), isNew(app.lose().next())]).toEqual([false, true])
  expect(isNew(nextDay(new TestApp().start({ kind: 'spelling', setup: 'test' }).win().next()))).toBe(false)
})
