import { withStandInsInFull } from './marking/stand-ins'
import { signsOf, type Sign, type Strictness } from './signs'

/** `wrong` is another letter in the place of the one wanted. `swapped` letters come in twos. */
export type LetterMark = 'right' | 'missing' | 'extra' | 'swapped' | 'wrong'

/** A character of a try under one of the word. Either is empty where the other has no partner. */
export interface Pair {
  mark: LetterMark
  typed: string
  wanted: string
}

/** The best way to line up what is left of a try and a word: its first pairs, and then the rest. */
interface Path {
  slips: number
  pairs: Pair[]
  rest?: Path
}

const END: Path = { slips: 0, pairs: [] }

const pair = (mark: LetterMark, typed?: Sign, wanted?: Sign): Pair => ({
  mark,
  typed: typed?.text ?? '',
  wanted: wanted?.text ?? '',
})

/** A stress or vowel mark may be left out, but one that the word lacks is a slip. */
const areSame = (typed: Sign, wanted: Sign): boolean =>
  typed.key === wanted.key && typed.optionalMarks.every((mark) => wanted.optionalMarks.includes(mark))

/** Two letters that stand opposite a ligature. */
const joined = (first: Sign, second: Sign): Sign => ({ ...first, text: first.text + second.text })

/** Every way to go on from two signs of each. `after` gives the best path once so many of each are used. */
function stepsFrom(
  [typed, typedNext]: Sign[],
  [wanted, wantedNext]: Sign[],
  after: (typed: number, wanted: number) => Path,
): Path[] {
  const step = (slips: number, rest: Path, ...pairs: Pair[]) => [{ slips: slips + rest.slips, pairs, rest }]
  if (typed && wanted && areSame(typed, wanted)) return step(0, after(1, 1), pair('right', typed, wanted))
  if (typed && typedNext && typed.key + typedNext.key === wanted?.key)
    return step(0, after(2, 1), pair('right', joined(typed, typedNext), wanted))
  if (wanted && wantedNext && wanted.key + wantedNext.key === typed?.key)
    return step(0, after(1, 2), pair('right', typed, joined(wanted, wantedNext)))
  const isSwap = typedNext && wantedNext && typed?.key === wantedNext.key && typedNext.key === wanted?.key
  return [
    ...(isSwap
      ? step(1, after(2, 2), pair('swapped', typed, wanted), pair('swapped', typedNext, wantedNext))
      : []),
    ...(wanted ? step(1, after(0, 1), pair('missing', undefined, wanted)) : []),
    ...(typed ? step(1, after(1, 0), pair('extra', typed)) : []),
    ...(typed && wanted ? step(1, after(1, 1), pair('wrong', typed, wanted)) : []),
  ]
}

const shortest = (paths: Path[]): Path => paths.toSorted((a, b) => a.slips - b.slips)[0] ?? END

function bestPath(typed: Sign[], wanted: Sign[]): Path {
  const best = Array.from({ length: typed.length + 1 }, (): Path[] => [])
  for (const [row, paths] of [...best.entries()].reverse())
    for (let column = wanted.length; column >= 0; column--) {
      const after = (down: number, across: number): Path => best[row + down]?.[column + across] ?? END
      paths[column] = shortest(stepsFrom(typed.slice(row, row + 2), wanted.slice(column, column + 2), after))
    }
  return best[0]?.[0] ?? END
}

/** A try lined up with the fewest slips against the nearest of a word's forms. */
export function lineUp(text: string, forms: readonly string[], rules: Strictness): Pair[] {
  const typed = signsOf(text, rules)
  const spellings = new Set(forms.flatMap((form) => [form, withStandInsInFull(form, rules.language)]))
  const pairsOf = ({ pairs, rest }: Path): Pair[] => (rest ? [...pairs, ...pairsOf(rest)] : pairs)
  return pairsOf(shortest([...spellings].map((form) => bestPath(typed, signsOf(form, rules)))))
}
