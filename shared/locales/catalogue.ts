import { IntlMessageFormat } from 'intl-messageformat'
import type english from '../../resources/locales/en.json'
import { layoutDirection, separatorOf } from './writing'

/**
 * A file of resources/locales: ICU messages in nested groups. A key lists its message's placeholders, as in
 * `"livesLeft(lives)"`, because the type checker can read a JSON file's keys but not its texts.
 */
export interface Catalogue {
  [key: string]: string | Catalogue
}

type Names<List> = List extends `${infer First}, ${infer Rest}` ? First | Names<Rest> : List & string

type Group<Source> = {
  [
    Key in keyof Source as Key extends `${infer Name}(${string})` ? Name : Key
  ]: Key extends `${string}(${infer List})`
    ? (values: Record<Names<List>, string | number>) => string
    : Source[Key] extends string
      ? string
      : Group<Source[Key]>
}

/** Every message: a text, such as `play.hint`, or a function, such as `play.livesLeft({ lives })`. */
export type Messages = Group<typeof english> & {
  /** Some items, with the language's own comma between them. */
  listed: (items: readonly string[]) => string
}

type Values = Record<string, string | number>

const LEFT_TO_RIGHT_LETTER = /(?![\p{scx=Arabic}\p{sc=Hebrew}])\p{L}/u

/** In a sentence from right to left, a name such as “3B” or “Why?” keeps its order only if it is marked off. */
const isolated = (values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' && LEFT_TO_RIGHT_LETTER.test(value) ? `\u2068${value}\u2069` : value,
    ]),
  )

/** Parses its message when it is first called. The result is plain text, so `<` starts no tag. */
function formatter(message: string, language: string): (values: Values) => string {
  let parsed: IntlMessageFormat | undefined
  return (values) => {
    parsed ??= new IntlMessageFormat(message, language, undefined, { ignoreTag: true })
    return String(parsed.format(layoutDirection(language) === 'rtl' ? isolated(values) : values))
  }
}

function groupOf(catalogue: Catalogue, language: string): object {
  const entries = Object.entries(catalogue).map(([key, value]) => {
    if (typeof value !== 'string') return [key, groupOf(value, language)]
    const bracket = key.indexOf('(')
    return bracket < 0 ? [key, value] : [key.slice(0, bracket), formatter(value, language)]
  })
  return Object.fromEntries(entries) as object
}

/** The messages of a catalogue. A test holds every catalogue to the English keys. */
export const messagesOf = (catalogue: Catalogue, language: string): Messages => ({
  ...(groupOf(catalogue, language) as Group<typeof english>),
  listed: (items) => items.join(separatorOf(language)),
})
