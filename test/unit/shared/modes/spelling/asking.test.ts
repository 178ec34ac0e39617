import { describe, expect, it } from 'vitest'
import type { Entry } from '../../../../../shared/import/word-list'
import type { Direction } from '../../../../../shared/lists/direction'
import type { OpenList } from '../../../../../shared/lists/library'
import { packList } from '../../../../../shared/lists/packed-list'
import { cuesIn } from '../../../../../shared/modes/spelling/asking'
import type { SpellingMode, Task } from '../../../../../shared/modes/spelling/spelling'
import type { Settings } from '../../../../../shared/players/settings'
import { happening } from '../../../../../shared/results/events'
import { markbookOf } from '../../../../../shared/results/marks'
import { guestWith } from '../../../../../shared/players/roster'
import { dueWords } from '../../../../../shared/results/progress'
import { EVERYTHING } from '../../../../../shared/results/report/scope'
import { TestApp } from '../../game/session/test-app'
import { openListOf, wordListOf } from '../../lists/lists'

const GOAT = 'la chèvre|the goat'

function french(lines: string[], direction: Direction = 'usual'): OpenList {
  const entries = lines.map((line) => line.split('|')).map(([word = '', clue]): Entry => ({ word, clue }))
  const sides = { direction, wordLanguage: 'fr', clueLanguage: 'en' }
  return { ...openListOf([]), ...packList(wordListOf(entries)), language: 'fr', sides }
}

/** Spelling on these lines, with the first of them in hand. */
function begin(
  lines: string[],
  settings: Partial<Settings> = {},
  direction?: Direction,
  setup?: Task,
): TestApp {
  const app = new TestApp({ lists: [french(lines, direction)], settings })
  do app.start({ kind: 'spelling', setup })
  while (!lines[0]?.startsWith(`${app.play.reversed?.entry.word ?? app.secret}|`) && lines.length > 1)
  return app
}

const spell = (app: TestApp, text: string) => app.input({ kind: 'word', text })
const silence = (app: TestApp) => Object.assign(app, { hasVoices: false }).do({ kind: 'voice-changed' })

function markOf(app: TestApp, text: string): string {
  const feedback = spell(app, text).effects.find((effect) => effect.kind === 'feedback')?.feedback
  return feedback?.kind === 'refused' ? feedback.refusal : app.status.outcome === 'won' ? 'right' : 'wrong'
}

describe('a word is asked', () => {
  it.each([
    [GOAT, null, 'sound', 'meaning'],
    [GOAT, 'meaning', 'meaning', 'meaning'],
    [GOAT, 'picture', 'meaning', 'meaning'],
    ['chèvre|🐐', null, 'sound', 'picture'],
    ['chèvre|🐐', 'meaning', 'picture', 'picture'],
    ['chèvre|🐐 goat', 'picture', 'picture', 'picture'],
    ['sept|7', 'meaning', 'meaning', 'meaning'],
    ['sept|7️⃣', 'meaning', 'picture', 'picture'],
    ['chèvre|La chèvre donne du lait.', null, 'sound', 'meaning'],
    ['orange|orange', 'meaning', 'sound', 'shown'],
    ['table|the table', 'meaning', 'sound', 'shown'],
    ['chèvre', 'meaning', 'sound', 'shown'],
  ] as const)('as its entry allows: %s, wanted by %s', (line, askBy, withVoice, without) => {
    const app = begin([line], { askBy })
    expect(app.play.round).toMatchObject({ askedBy: withVoice })
    expect(silence(app).relaunch().win().history).toMatchObject([{ given: without }])
  })

  it('by sound in a test, though the sound is off and the player looks first', () => {
    const settings = { sound: false, looksFirst: true }
    expect(begin([GOAT], settings).play.given).toBe('shown')
    expect(begin([GOAT], settings, 'usual', 'test').do({ kind: 'voice-changed' }).play.given).toBe('sound')
  })

  it('in one way all through a test', () => {
    const app = begin([GOAT, 'le chat|the cat'], { askBy: 'meaning' }, 'usual', 'test').win().next()
    app.settings = { ...app.settings, askBy: 'sound' }
    app.do({ kind: 'settings-changed' }).win()
    expect(app.history.map(({ given }) => given)).toEqual(['meaning', 'meaning'])
  })

  it('as shown, when its answer was the question a moment ago', () => {
    const app = begin([GOAT], { askBy: 'meaning' })
    app.lists = [french([GOAT], 'reversed')]
    expect(app.do({ kind: 'settings-changed' }).win().history).toMatchObject([
      { reversed: 'the goat', given: 'shown' },
    ])
  })

  it('only by what its list has', () => {
    const cuesOf = (...lines: string[]) => cuesIn([french(lines)])
    expect([cuesOf('chat'), cuesOf('chat|🐈'), cuesOf(GOAT, 'chat|🐈')]).toEqual([
      [],
      ['picture'],
      ['meaning', 'picture'],
    ])
  })
})

it.each([
  [[GOAT], 'usual', 'meaning', 'chèvre', 'needs-article'],
  [[GOAT], 'usual', 'meaning', 'le chèvre', 'wrong'],
  [[GOAT], 'reversed', null, 'goat', 'right'],
  [[GOAT], 'reversed', 'sound', 'goat', 'right'],
  [['parler|to speak, to talk'], 'reversed', null, 'speak', 'right'],
  [['le vélo|the bike', 'la bicyclette|bike'], 'usual', 'meaning', 'la bicyclette', 'another-word'],
  [['le vélo|the bike', 'la bicyclette|bike'], 'usual', 'sound', 'la bicyclette', 'wrong'],
  [['parler|to speak, to talk', 'causer|to talk'], 'usual', 'meaning', 'causer', 'another-word'],
  [['chat|🐈', 'minou|🐈'], 'usual', 'picture', 'minou', 'another-word'],
  [['savoir|to know (a fact)', 'connaître|to know (a person)'], 'usual', 'meaning', 'connaître', 'wrong'],
  [['le vélo|the bike', 'la moto|the motorbike'], 'usual', 'meaning', 'la moto', 'wrong'],
] as const)('marks %j, %s by %s, typed "%s", as %s', (lines, direction, askBy, text, mark) => {
  const app = begin([...lines], { askBy }, direction)
  expect(markOf(app.relaunch(), text)).toBe(mark)
  expect(app.status.misses).toBe(Number(mark === 'wrong'))
})

it('gives a test by sound and a test by meaning a column each', () => {
  const app = begin([GOAT], {}, 'usual', 'test').win().next()
  app.settings = { ...app.settings, askBy: 'meaning' }
  const { timeline } = app.next().lose().results
  const options = { language: 'en', resolveListId: (id: string) => id }
  const { tests } = markbookOf([{ player: guestWith('1'), timeline }], EVERYTHING, options)
  expect(tests.map(({ askedBy }) => askedBy)).toEqual(['meaning', 'sound'])
})

describe('"I was right"', () => {
  const wasRight = (app: TestApp) => app.do({ kind: 'was-right' })

  it('wins a lost word, which does not come back, and keeps what was typed', () => {
    const app = wasRight(spell(spell(begin([GOAT]), 'la chèvr'), 'la chèvrr'))
    expect(app.relaunch().status).toMatchObject({ outcome: 'won', misses: 0 })
    expect(app.history).toMatchObject([
      { won: true, overruledBy: 'player', typed: ['la chèvr', 'la chèvrr'] },
    ])
    expect(app.progressOf('file-words').stars).toBe(3)
    expect(dueWords(app.progressOf('file-words'), app.today)).toEqual([])
    expect((app.next().session.mode as SpellingMode).set?.isEnded).toBe(true)
  })

  it('makes a recall of a word that was right at the second try', () => {
    const app = spell(begin([GOAT]), 'la chèvr').win()
    const recalledOn = () => app.progressOf('file-words').words.get('la chèvre')?.knowledge.recalledOn
    expect(recalledOn()).toBeUndefined()
    wasRight(app)
    expect(recalledOn()).toBe(app.today)
  })

  it('cannot be said in the middle of a word, with nothing typed, or in a test', () => {
    const tested = spell(begin([GOAT], {}, 'usual', 'test'), 'x')
    for (const app of [spell(begin([GOAT]), 'x'), begin([GOAT]).lose(), tested])
      expect(wasRight(app).effects).toEqual([])
    const when = happening(tested.context())
    expect(tested.results.wasRight(tested.play.id, when)).toEqual([])
    const answerId = tested.history[0]?.id ?? ''
    tested.append([{ kind: 'overrule', ...when, answerId, isRight: true, by: 'player' }])
    expect(tested.history).toMatchObject([{ won: false }])
  })
})
