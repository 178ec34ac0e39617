import WORDS from './headings.json'

/**
 * What a heading says of its column. A bare `name` is the whole name, or the part that no other column holds.
 * `between` stands between the given name and the surname, and `pupil` is a word such as "Student".
 */
const NAME_ROLES = ['given', 'between', 'middle', 'family', 'secondFamily', 'name', 'whole', 'pupil'] as const
const ROLES = [...NAME_ROLES, 'class', 'year', 'other'] as const
export type Role = (typeof ROLES)[number]
type Kind = Role | 'filler' | 'list'

const LANGUAGES: Record<string, Partial<Record<Kind, string>>> = WORDS
const SURNAME_FIRST_LANGUAGES = ['hu', 'vi', 'zh', 'ja', 'ko']
const LONGEST_HEADING = 60
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Thai}]/u

/** A short word keeps its accents, as the Vietnamese heading "Họ" is not the surname "Ho". */
const plain = (word: string): string =>
  word.length > 3
    ? word
        .normalize('NFD')
        .replace(/[\u0300-\u036f\u064b-\u0655]/g, '')
        .normalize()
    : word

const wordsOf = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, ' ')
    .replace(/[İIı]/g, 'i')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{Nd}]|[ʼºª]/u)
    .filter(Boolean)
    .map(plain)

const keysOf = (kind: Kind, languages = Object.keys(LANGUAGES)): string[] =>
  languages
    .flatMap((language) => LANGUAGES[language]?.[kind]?.split(',') ?? [])
    .map((phrase) => wordsOf(phrase).join(''))

const ROLE_OF = new Map(ROLES.toReversed().flatMap((role) => keysOf(role).map((key) => [key, role] as const)))
const PUPILS = keysOf('pupil')
const FILLERS = new Set([...keysOf('filler'), ...PUPILS, ...PUPILS.map((word) => `${word}s`)])
const SURNAMES_FIRST = new Set(keysOf('family', SURNAME_FIRST_LANGUAGES))
const TITLE_WORDS = [...keysOf('list'), ...keysOf('class'), ...keysOf('year')]

function lookUp(words: string[]): Role | undefined {
  const key = words.join('')
  const bare = PUPILS.find((word) => key.startsWith(word) && key !== word)
  return (
    ROLE_OF.get(key) ??
    ROLE_OF.get(key.replace(/s$/, '')) ??
    (bare ? ROLE_OF.get(key.slice(bare.length)) : undefined)
  )
}

/** What a heading means. Every word of it must be known, so "Parent’s surname" is no pupil’s name. */
export function roleOf(heading: string): Role | undefined {
  if (heading.length > LONGEST_HEADING) return undefined
  const words = wordsOf(heading)
  const telling = words.filter((word) => !FILLERS.has(word))
  if (telling.length > 0) return lookUp(words) ?? lookUp(telling)
  return words.some((word) => lookUp([word]) === 'pupil') ? 'pupil' : undefined
}

/** Whether a role is the name, or a part of it. */
export const isNameRole = (role: Role | undefined): boolean => NAME_ROLES.some((other) => other === role)

/** Whether this heading of surnames is in a language that puts them first. */
export const isSurnameFirst = (heading: string): boolean => SURNAMES_FIRST.has(wordsOf(heading).join(''))

/** Whether a line has a word such as "list" or "class". Some scripts join it to its neighbours. */
export function hasTitleWord(line: string): boolean {
  const words = wordsOf(line)
  const isJoined = (word: string): boolean => word.length > 1 && UNSPACED.test(word) && line.includes(word)
  return TITLE_WORDS.some((word) => words.includes(word) || isJoined(word))
}
