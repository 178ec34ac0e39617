import { messagesFor } from '../../../../shared/messages/catalogues'
import type { InterfaceLanguage } from '../../../../shared/players/settings'
import { FOREIGN_KINDS, LINE_PROBLEMS, PLAIN_PROBLEMS } from '../../../../shared/import/word-list'

/** Numbers stand in for every argument, as they can be both counted and printed. */
export const ARGUMENTS = [731, 842, 953, 614]
export const FILE_NAME = 'list.dat'
export const BROKEN_LINE = 517

const PROBLEMS = [
  ...[...PLAIN_PROBLEMS, ...LINE_PROBLEMS, 'no-words'].map((code) => ({ code, line: BROKEN_LINE })),
  ...FOREIGN_KINDS.map((kind) => ({ code: 'foreign', kind })),
]

interface Text {
  path: string
  text: string
  arity: number
}

function flatten(message: unknown, path: string): Text[] {
  if (typeof message === 'string') return [{ path, text: message, arity: 0 }]
  if (typeof message === 'function') return [{ path, text: message(...ARGUMENTS), arity: message.length }]
  return Object.entries(message as object).flatMap(([key, inner]) =>
    flatten(inner, path ? `${path}.${key}` : key),
  )
}

/** What a language says of each file problem, by code or by kind of foreign file. */
export function problemsIn(language: InterfaceLanguage): Record<string, string> {
  const { files } = messagesFor(language)
  return Object.fromEntries(
    PROBLEMS.map((problem) => [
      problem.code === 'foreign' ? problem.kind : problem.code,
      files.problem(problem, FILE_NAME),
    ]),
  )
}

/** Every message of a language, with its arguments filled in. */
export function textsIn(language: InterfaceLanguage): Text[] {
  const messages = messagesFor(language)
  return flatten({ ...messages, files: { ...messages.files, problem: problemsIn(language) } }, '')
}
