/** A log with more changes of clock than this has the rest merely put in order, so that time stays linear. */
const MOST_REPAIRS = 50

/**
 * Times go back at `at`, so either a run before it was ahead or a run from it was behind. A wrong run has a like
 * jump at its other end, which tells them apart. It is moved whole, and so keeps its spacing where there is room.
 */
function repair(times: number[], at: number): void {
  const time = (index: number): number => times[index] ?? NaN
  const jump = time(at - 1) - time(at)
  let from = at - 1
  while (time(from - 1) > time(at)) from--
  let until = at + 1
  while (time(until) < time(at - 1)) until++
  const unlikeness = (index: number): number => Math.abs(time(index) - time(index - 1) - jump)
  const wasBehind = until < times.length && unlikeness(until) < (from > 0 ? unlikeness(from) : jump / 2)
  if (wasBehind)
    for (let index = at; index < until; index++) times[index] = Math.min(time(index) + jump, time(until))
  else
    for (let index = from; index < at; index++)
      times[index] = Math.max(time(index) - jump, times[from - 1] ?? 0)
}

/**
 * The times of one computer's events, in the order in which they happened, as a right clock would have given them.
 * The clock is taken to be right `now`.
 */
export function steadyTimes(recorded: readonly number[], now: number): number[] {
  const times = [...recorded, now]
  let repairs = 0
  for (let at = 1; at < times.length; at++) {
    const before = times[at - 1] ?? 0
    if ((times[at] ?? 0) >= before) continue
    if (repairs++ < MOST_REPAIRS) repair(times, at)
    else times[at] = before
  }
  return times.slice(0, -1)
}
