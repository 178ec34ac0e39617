import { messagesFor } from '../../../../shared/messages/messages'
import type { InterfaceLanguage } from '../../../../shared/state/settings'
import type { FileProblem, ForeignKind } from '../../../../shared/wordfile/word-list'

/** Numbers stand in for every argument, as they can be both counted and printed. */
export const ARGUMENTS = [731, 842, 953]
export const FILE_NAME = 'list.dat'
export const BROKEN_LINE = 517

// Records, so that a new code or kind fails the type check until it is listed.
const CODES: Record<Exclude<FileProblem['code'], 'foreign'>, true> = {
  'not-found': true,
  'no-permission': true,
  'not-a-file': true,
  unreadable: true,
  'empty-file': true,
  'no-words': true,
  'too-large': true,
  'long-program': true,
  damaged: true,
  'broken-xml': true,
  'broken-csv': true,
  'broken-data': true,
  'huge-line': true,
}
const KINDS: Record<ForeignKind, true> = {
  'apple-iwork': true,
  slides: true,
  document: true,
  shortcut: true,
  encrypted: true,
  'scanned-pdf': true,
  'locked-pdf': true,
  'garbled-pdf': true,
  picture: true,
  archive: true,
  binary: true,
}
const keysOf = <Key extends string>(record: Record<Key, true>) => Object.keys(record) as Key[]

const PROBLEMS: FileProblem[] = [
  ...keysOf(CODES).map((code) => ({ code, line: BROKEN_LINE })),
  ...keysOf(KINDS).map((kind) => ({ code: 'foreign' as const, kind })),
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
