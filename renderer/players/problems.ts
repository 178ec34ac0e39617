import type { Messages } from '../../shared/locales/messages'
import type { NameProblem } from '../../shared/players/changes'
import { LONGEST_NAME, MOST_PLAYERS } from '../../shared/players/roster'

const MOST_NAMED = 5

/** The first few of some names, each kept in its own direction of writing. */
export function someOf(names: string[]): string {
  const shown = names
    .slice(0, MOST_NAMED)
    .map((name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name))
  return [...shown, ...(names.length > MOST_NAMED ? ['…'] : [])].join(' · ')
}

/** Says why some names cannot be given. */
export function explain(problem: NameProblem, names: string[], { players }: Messages): string {
  const some = someOf([...new Set(names)])
  const sentences: Record<NameProblem, string> = {
    empty: players.empty,
    repeated: players.repeated({ names: some }),
    removed: players.amongRemoved({ names: some }),
    'too-long': players.tooLong({ most: LONGEST_NAME, names: some }),
    'class-too-long': players.classTooLong({ most: LONGEST_NAME }),
    'too-many': players.tooMany({ most: MOST_PLAYERS }),
  }
  return sentences[problem]
}
