// Messages that are chosen by a rule.
import type { LeftOut } from '../import/media/medium'
import type { FileProblem } from '../import/word-list'
import type { Messages } from './messages'

/** Why a file cannot be played, and the way out. */
export function explainFileProblem(problem: FileProblem, name: string, { files }: Messages): string {
  if (problem.code === 'foreign') return files.foreign[problem.kind]({ name })
  if ('line' in problem) return files.problem[problem.code]({ name, line: problem.line })
  return files.problem[problem.code]({ name })
}

/** Why some pictures or sounds did not come with a list, the way out, and the words that lack them. */
export function explainLeftOut({ reason, count, words }: LeftOut, { files, listed }: Messages): string {
  if (words.length === 0) return files.leftOut[reason]
  const more = count > words.length ? ` ${files.more({ rest: count - words.length })}` : ''
  return `${files.leftOut[reason]} ${files.leftOutFor({ words: listed(words) + more })}`
}

/** How a round stands against par, given its misses over par. */
export function explainPar(over: number, { daily }: Messages): string {
  if (over === 0) return daily.onPar
  return over < 0 ? daily.underPar({ misses: -over }) : daily.overPar({ misses: over })
}
