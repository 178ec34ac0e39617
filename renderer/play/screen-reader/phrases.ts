import type { ShownClue } from '../../../shared/game/clue'
import type { Messages } from '../../../shared/locales/messages'
import { piecesOf } from '../../../shared/letters/speech/spoken'

/** A piece of what a screen reader says. `lang` marks text from the word list. */
export interface Phrase {
  text: string
  lang?: string
}

/** All that a screen reader can be told of a round. Each kind of round makes these for `RoundAnnouncer`. */
export interface Announcements {
  /** What has just happened. */
  news: Phrase[]
  /** How things stand, for a player who arrives or comes back from a dialog. */
  status: Phrase[]
  /** The answers to Read the Word, the Clue, the Misses and the Lives. Each is empty if there is none. */
  word: Phrase[]
  clue: Phrase[]
  misses: Phrase[]
  lives: Phrase[]
}

/** The phrases as one text. */
export const textOf = (phrases: Phrase[]): string => phrases.map(({ text }) => text).join('')

/** Items one after another, with commas between them. */
export const commaList = (items: Phrase[]): Phrase[] =>
  items.flatMap((item, index) => (index > 0 ? [{ text: ', ' }, item] : [item]))

/** Sentences one after another, with a full stop between any that lack one. Empty ones are left out. */
export function sentences(...all: (Phrase[] | string)[]): Phrase[] {
  const said = all
    .map((sentence) => (typeof sentence === 'string' ? [{ text: sentence }] : sentence))
    .filter((sentence) => textOf(sentence) !== '')
  const stopAfter = (sentence: Phrase[]): Phrase => ({ text: /[.!?…]$/.test(textOf(sentence)) ? ' ' : '. ' })
  return said.flatMap((sentence, index) =>
    index < said.length - 1 ? [...sentence, stopAfter(sentence)] : sentence,
  )
}

/** The name of a sign that a screen reader may pass over in silence. */
export function nameOfSign(sign: string, { spelling: { keys } }: Messages): string | undefined {
  return { ' ': keys.space, '-': keys.hyphen, "'": keys.apostrophe, '’': keys.apostrophe }[sign]
}

/** Wrong letters and words under their heading, or nothing if there are none. */
export const sayMisses = (misses: Phrase[], t: Messages): Phrase[] =>
  misses.length > 0 ? [{ text: `${t.screenReader.misses} ` }, ...commaList(misses)] : []

/** A clue and its note, or nothing if there is neither. While the word is secret, no picture is named. */
export function sayClue({ note, clue, picture }: ShownClue, isSecret: boolean, t: Messages): string {
  const pieces = piecesOf([note, clue].filter(Boolean).join(', '))
  const texts = pieces.map(({ kind, text }) => {
    if (kind === 'gap') return ` ${t.play.blank} `
    return kind === 'picture' && isSecret ? ` (${t.screenReader.picture}) ` : text
  })
  if (picture) texts.unshift(`(${t.media.picture}) `)
  return texts.length > 0 ? `${t.play.clue}: ${texts.join('')}`.replace(/\s+/g, ' ').trim() : ''
}
