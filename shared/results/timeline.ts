import { steadyTimes } from './clock'
import { addDays } from './dates'
import type { Answer, LogEvent, PlayEvent } from './events'

const DAY = 86_400_000

/** What counts of a log, oldest first. Every figure is derived from this. */
export type Timeline = readonly (Exclude<PlayEvent, { kind: 'answer' }> | Answer)[]

/** The reset that is in force, and how many rounds undoing it would bring back. */
export interface ResetSummary {
  id: string
  at: number
  rounds: number
}

/** What a log is read with. */
export interface LogContext {
  now: number
  /** Gives the one id of a list that has had several. */
  resolveListId(id: string): string
}

const byId = (a: LogEvent, b: LogEvent): number => (a.id < b.id ? -1 : 1)

/** The union of some logs. Their order makes no difference to any figure, and nor does giving one twice. */
export function mergeLogs(...logs: (readonly LogEvent[])[]): LogEvent[] {
  const events = new Map<string, LogEvent>()
  for (const log of logs) for (const event of log) if (!events.has(event.id)) events.set(event.id, event)
  return [...events.values()]
}

/** The events as they happened. Where a clock was wrong, each gets the day that it should have had. */
function inOrder(log: readonly LogEvent[], now: number): LogEvent[] {
  const byComputer = new Map<string, LogEvent[]>()
  for (const event of log)
    if (!byComputer.get(event.computer)?.push(event)) byComputer.set(event.computer, [event])
  const timed: { event: LogEvent; time: number }[] = []
  for (const computer of [...byComputer.keys()].sort()) {
    const events = byComputer.get(computer)?.sort((a, b) => a.order - b.order || byId(a, b)) ?? []
    const times = steadyTimes(
      events.map(({ at }) => at),
      now,
    )
    events.forEach((event, index) => {
      const time = times[index] ?? event.at
      const days = Math.round((time - event.at) / DAY)
      timed.push({ time, event: days === 0 ? event : { ...event, day: addDays(event.day, days) } })
    })
  }
  return timed.sort((a, b) => a.time - b.time).map(({ event }) => event)
}

type Reset = Extract<LogEvent, { kind: 'reset' }>

/** The resets that have not been undone. */
function resetsIn(events: readonly LogEvent[]): Reset[] {
  const undone = new Set<string>()
  const resets: Reset[] = []
  for (const event of events) {
    if (event.kind === 'undo-reset') undone.add(event.resetId)
    if (event.kind === 'reset') resets.push(event)
  }
  return resets.filter(({ id }) => !undone.has(id))
}

/** The highest order that some events have in each data folder. */
function lastOrders(events: readonly Pick<LogEvent, 'computer' | 'order'>[]): Map<string, number> {
  const last = new Map<string, number>()
  for (const { computer, order } of events) last.set(computer, Math.max(order, last.get(computer) ?? 0))
  return last
}

/** What a reset of this log notes, so that it never sets aside what comes later from another computer. */
export const seenIn = (log: readonly LogEvent[]): Reset['seen'] =>
  Array.from(lastOrders(log), ([computer, order]) => ({ computer, order }))

/** The events that none of these resets has set aside. */
function leftBy(resets: readonly Reset[], events: readonly LogEvent[]): readonly LogEvent[] {
  if (resets.length === 0) return events
  const last = lastOrders(resets.flatMap((reset) => [reset, ...(reset.seen ?? [])]))
  return events.filter(({ computer, order }) => order > (last.get(computer) ?? -1))
}

type Overrule = Extract<LogEvent, { kind: 'overrule' }>

/** A player's own say also clears a slip before a right try, and never touches a test. */
const changes = ({ by, isRight }: Overrule, { won, test }: Answer): boolean =>
  by === 'player' ? !test : isRight !== won

/** The timeline of a log: in order, less what was reset, with overruled marks and merged lists applied. */
export function timelineOf(log: readonly LogEvent[], { now, resolveListId }: LogContext): Timeline {
  const events = inOrder(log, now)
  const overrules = new Map<string, Overrule>()
  for (const event of events) if (event.kind === 'overrule') overrules.set(event.answerId, event)
  const timeline: Timeline[number][] = []
  for (const logged of leftBy(resetsIn(events), events)) {
    if (!('listId' in logged)) continue
    const listId = resolveListId(logged.listId)
    const event = listId === logged.listId ? logged : { ...logged, listId }
    const overrule = overrules.size > 0 && overrules.get(event.id)
    const isChanged = overrule && event.kind === 'answer' && changes(overrule, event)
    timeline.push(isChanged ? { ...event, won: overrule.isRight, overruledBy: overrule.by } : event)
  }
  return timeline
}

/** The finished rounds of a timeline. */
export const answersIn = (timeline: Timeline): Answer[] =>
  timeline.filter((event): event is Answer => event.kind === 'answer')

/** The latest reset that has not been undone. */
export function latestReset(log: readonly LogEvent[], now: number): ResetSummary | null {
  const events = inOrder(log, now)
  const resets = resetsIn(events)
  const reset = resets.at(-1)
  if (!reset) return null
  const answers = events.filter(({ kind }) => kind === 'answer')
  const rounds = leftBy(resets.slice(0, -1), answers).length - leftBy(resets, answers).length
  return { id: reset.id, at: reset.at, rounds }
}
