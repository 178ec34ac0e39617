import { IntlMessageFormat } from 'intl-messageformat'
import type english from '../../resources/locales/en.json'
import type { InterfaceLanguage } from '../players/settings'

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
export type Messages = Group<typeof english>

/** Parses its message when it is first called. The result is plain text, so `<` starts no tag. */
function formatter(message: string, language: string): (values: Record<string, string | number>) => string {
  let parsed: IntlMessageFormat | undefined
  return (values) => {
    parsed ??= new IntlMessageFormat(message, language, undefined, { ignoreTag: true })
    return String(parsed.format(values))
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
export const messagesOf = (catalogue: Catalogue, language: InterfaceLanguage): Messages =>
  groupOf(catalogue, language) as Messages
