import { fail, ok, type Result } from '../result'
import { problemOf, type NameProblem } from './changes'
import type { Player, Roster } from './roster'

/** A French secondary school counts its years down, from 6e to 1re. */
const COUNTS_DOWN = /^[3-6] ?(e|è|ème|eme|ᵉ)(?!\p{Ll})/u

/** What a class is likely to be called next year. A name with no year in it stays, for the teacher to change. */
export function nextYearOf(className: string): string {
  const step = COUNTS_DOWN.test(className) ? -1 : 1
  return className.replace(/\d+/, (year) => String(Number(year) + step).padStart(year.length, '0'))
}

/** The roster with some players in another class, unless one of them would meet a namesake there. */
export function withMoved(
  roster: Roster,
  moved: readonly Player[],
  typed: string,
): Result<Roster, { code: NameProblem; name: string }> {
  const ids = new Set(moved.map(({ id }) => id))
  const others = roster.players.filter(({ id }) => !ids.has(id))
  const className =
    others.find((other) => !other.isRemoved && other.className.toLowerCase() === typed.toLowerCase())
      ?.className ?? typed
  for (const player of moved) {
    const code = problemOf({ name: player.name, className }, others)
    if (code && code !== 'empty') return fail({ code, name: player.name })
    others.push({ ...player, className })
  }
  return ok({
    ...roster,
    players: roster.players.map((one) => (ids.has(one.id) ? { ...one, className } : one)),
  })
}
