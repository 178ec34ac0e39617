// Messages that are chosen by a rule.
import type { FileProblem } from '../import/word-list'
import type { Messages } from './messages'

/** Why a file cannot be played, and the way out. */
export function explainFileProblem(problem: FileProblem, name: string, { files }: Messages): string {
  if (problem.code === 'foreign') return files.foreign[problem.kind]({ name })
  if ('line' in problem) return files.problem[problem.code]({ name, line: problem.line })
  return files.problem[problem.code]({ name })
}

/** How a round stands against par, given its misses over par. */
export function explainPar(over: number, { daily }: Messages): string {
  if (over === 0) return daily.onPar
  return over < 0 ? daily.underPar({ misses: -over }) : daily.overPar({ misses: over })
}
