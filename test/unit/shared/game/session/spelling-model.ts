import { deepStrictEqual as same, ok } from 'node:assert'
import { entriesOf } from '../../../../../shared/lists/packed-list'
import { triesOf } from '../../../../../shared/game/rounds/typed'
import { isOpen } from '../../../../../shared/game/session/play'
import type { Session } from '../../../../../shared/game/session/session'
import { revealedIn, wordToRead } from '../../../../../shared/modes/spelling/dictation'
import { eventsIn, type TestApp } from './test-app'

type Note = (event: string) => void

function checkEnding(
  { session: { mode, play }, effects, status }: TestApp,
  before: Session,
  note: Note,
): void {
  if (mode.kind !== 'spelling' || before.mode.kind !== 'spelling' || play?.round.kind !== 'typed') return
  const record = eventsIn(effects).find((event) => event.kind === 'answer')
  same(record?.typed ?? [], triesOf(play.round), 'the log has what was typed')
  if (mode.test) ok(!effects.some(({ kind }) => kind === 'sound'), 'a test gives nothing away')
  const place = before.mode.set?.words.length ?? 0
  if (!mode.set || place === mode.set.size) return
  same(mode.set.again.includes(place), status.outcome === 'lost', 'a missed word comes back, and no other')
  if (status.outcome === 'lost') note('a misspelled word will come back')
}

/** What must be true of Spelling after a step from `before`. */
export function checkSpelling(app: TestApp, before: Session, note: Note): void {
  const { mode, play, listIds } = app.session
  if (mode.kind !== 'spelling') return
  const { set, test, dictation } = mode
  same([set, test, dictation].filter(Boolean).length, 1, 'it does one thing at a time')
  if (dictation) {
    same(play, null, 'a dictation has no round')
    if (revealedIn(dictation).length === 0) return
    same(wordToRead(dictation), undefined, 'nothing is revealed while words are read out')
    return note('a dictation reveals a word')
  }
  same([play?.round.kind, play?.round.rules.lives, play?.secondsLeft], ['typed', test ? 1 : 2, null])
  if (play?.id === before.play?.id && isOpen(before.play) && !isOpen(play)) checkEnding(app, before, note)
  if (!test) return
  const listed = app.lists.filter(({ id }) => listIds.includes(id)).flatMap((list) => entriesOf(list))
  const words = new Set(listed.map(({ word }) => word))
  same(test.answered.length + test.left.length, words.size, 'a test gives each word once')
  if (test.isEnded) note('a test ends on a mark')
}
