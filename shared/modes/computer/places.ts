import { fail, ok, type Result } from '../../result'
import { cellsOf, type AskedRound } from '../../game/rounds/asked'
import { BLANK, blanksOf } from './shape'

export type PlacesProblem = { code: 'not-numbers' } | { code: 'no-such-place' | 'taken'; number: number }

/** The cells that a player names by number, as in `2 4`. Where no number has two digits, `24` will do. */
export function readPlaces(text: string, round: AskedRound): Result<number[], PlacesProblem> {
  const plain = text.normalize('NFKC')
  if (/[^\d\s,;.+&]/.test(plain)) return fail({ code: 'not-numbers' })
  const blanks = blanksOf(round.shape)
  const cells = cellsOf(round)
  const places = new Set<number>()
  for (const digits of plain.match(blanks.length < 10 ? /\d0*/g : /\d+/g) ?? []) {
    const number = Number(digits)
    const place = blanks[number - 1]
    if (place === undefined) return fail({ code: 'no-such-place', number })
    if (cells[place] !== BLANK) return fail({ code: 'taken', number })
    places.add(place)
  }
  return ok([...places].sort((a, b) => a - b))
}
