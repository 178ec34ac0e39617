import { guessingOf } from '../../guesser/coach/record'
import { definitionOf, type Mode } from '../../modes/modes'
import { happening, type Answer, type PlayEvent } from '../../results/events'
import type { Input } from '../rounds/round-kind'
import { missesCounted, statusOf } from '../rounds/rounds'
import { starsEarned } from '../sets/word-set'
import type { Context } from './context'
import { isOpen, listedEntryOf, type Play } from './play'

/** What the player did in a round, and how its word was put to them. */
function movesOf({ round, given = 'shown' }: Play, word: string) {
  if (round.kind === 'asked') return { given }
  const typed = round.moves.flatMap((move) => (move.kind === 'word' ? move.text : []))
  const last = round.moves.at(-1)?.kind
  return {
    ...(round.kind === 'letters'
      ? { given: 'letters' as const, guessing: guessingOf(round, word) }
      : { given }),
    ...(typed.length > 0 && { typed }),
    ...(last && last !== 'letter' && last !== 'show-clue' && { ending: last }),
  }
}

/** The stars that a step has added to the set in hand. */
export function starEventsOf(before: Mode, after: Mode, context: Context): PlayEvent[] {
  const [setBefore, set] = [before, after].map((mode) => definitionOf(mode).setOf?.(mode))
  const award = setBefore && set && starsEarned(setBefore, set)
  return award ? [{ kind: 'stars', ...happening(context), ...award }] : []
}

/** The events of a round that has just ended: its answer, and any stars that it earned for its set. */
export function eventsOf(play: Play, before: Mode, after: Mode, context: Context): PlayEvent[] {
  const { list, section, round, reversed } = play
  const definition = definitionOf(before)
  const entry = listedEntryOf(play)
  if (!list || !entry || definition.counts(before) === 'nothing') return []
  const status = statusOf(round)
  const set = definition.setOf?.(after)
  const answer: Answer = {
    kind: 'answer',
    ...happening(context),
    listId: list.id,
    word: entry.word,
    language: reversed?.language ?? round.rules.language,
    roundId: play.id,
    listTitle: list.title,
    ...(section && { section }),
    ...(reversed && 'secret' in round && { reversed: round.secret }),
    mode: definition.recordedAs?.(before) ?? before.kind,
    ...(definition.counts(before) === 'statistics' && { isForStatisticsOnly: true }),
    won: status.outcome === 'won',
    misses: missesCounted(status),
    lives: round.rules.lives,
    ...movesOf(play, entry.word),
    ...(set?.id && { setId: set.id }),
    ...definition.noted?.(before, play, context),
  }
  return [answer, ...starEventsOf(before, after, context)]
}

/**
 * The log is written before the session, so a kill between the two leaves a round open whose answer is among the
 * latest events. This is then the move that ended it.
 */
export function endingOf(play: Play | null, latest: readonly { kind: string }[]): Input | undefined {
  const isOfRound = (event: Partial<Answer> | { kind: string }): event is Answer =>
    'roundId' in event && event.roundId === play?.id
  const answer = latest.findLast(isOfRound)
  if (!answer || !isOpen(play)) return undefined
  const { ending, typed, guessing } = answer
  if (ending === 'word') return { kind: 'word', text: typed?.at(-1) ?? '' }
  return ending ? { kind: ending } : { kind: 'letter', text: guessing?.keys.split(' ').at(-1) ?? '' }
}
