import type { PackedList } from '../lists/packed-list'
import type { Answer, LogEvent, NewEvent } from './events'
import { Knowledge, type ListTag } from './knowledge'
import { progressIn, wordsMet, type Progress } from './progress'
import { NO_SCORE, scoreAfter, type Score } from './statistics'
import { answersIn, timelineOf, type LogContext, type Timeline } from './timeline'

/** One player's log, ready to be asked. It is only a cache: making it again from the log gives the same. */
export class Results {
  readonly timeline: Timeline[number][]
  #knowledge?: Knowledge
  #score?: Score

  constructor(log: readonly LogEvent[], context: LogContext) {
    this.timeline = [...timelineOf(log, context)]
  }

  get knowledge(): Knowledge {
    return (this.#knowledge ??= new Knowledge(this.timeline))
  }

  get answers(): Answer[] {
    return answersIn(this.timeline)
  }

  get score(): Score {
    return (this.#score ??= this.answers.reduce(scoreAfter, NO_SCORE))
  }

  /** The stars of every list together. */
  get stars(): number {
    return this.timeline.reduce((sum, event) => sum + (event.kind === 'stars' ? event.stars : 0), 0)
  }

  /** The lists that have been played, the latest first. */
  get listsPlayed(): string[] {
    return [...new Set(this.answers.map(({ listId }) => listId).reverse())]
  }

  /** The progress with a list that has been read. */
  progressIn(list: ListTag & PackedList): Progress {
    return progressIn(this.knowledge, list, wordsMet(list, this.knowledge.keys))
  }

  /** The event by which a player says "I was right" of a round. The mark of a test is not theirs to change. */
  wasRight(roundId: string, when: Pick<Answer, 'id' | 'at' | 'day'>): NewEvent[] {
    const answer = this.answers.findLast((each) => each.roundId === roundId)
    if (!answer?.typed || answer.test) return []
    return [{ kind: 'overrule', ...when, answerId: answer.id, isRight: true, by: 'player' }]
  }

  /** Takes in an event that is later than all the others, which spares going through them again. */
  add(event: Timeline[number]): void {
    this.timeline.push(event)
    this.#knowledge?.add(event)
    if (event.kind === 'answer') this.#score &&= scoreAfter(this.#score, event)
  }
}
