import type { Document } from '../document'
import type { ReadChoices } from '../word-list'

/**
 * An office program numbers its pictures and sounds afresh whenever it saves. A stored choice therefore names one by
 * its pin: a hash of its contents, behind a slash, which no name has.
 */
const PIN_START = 'contents/'
const NUMBERED = /^(image|media)\d+\./

/** The hash of what a file holds under a name, if it can be read. */
export type HashOfMedium = (name: string) => Promise<string | undefined>

export const isPin = (name: string): boolean => name.startsWith(PIN_START)

export const hasPins = ({ media = [] }: ReadChoices): boolean => media.some(({ name }) => isPin(name))

async function pinsOf(
  media: readonly { name: string }[],
  hashOf: HashOfMedium,
): Promise<Map<string, string>> {
  const pins = new Map<string, string>()
  for (const name of new Set(media.map(({ name }) => name))) {
    const hash = NUMBERED.test(name) && (await hashOf(name))
    if (hash) pins.set(name, PIN_START + hash)
  }
  return pins
}

/** The choices as they are stored, with a pin in place of each numbered name. */
export async function pinnedChoices(choices: ReadChoices, hashOf: HashOfMedium): Promise<ReadChoices> {
  if (!choices.media) return choices
  const pins = await pinsOf(choices.media, hashOf)
  return { ...choices, media: choices.media.map((one) => ({ ...one, name: pins.get(one.name) ?? one.name })) }
}

/** Gives each numbered medium of a document its pin. That reads them all, so it is for choices that have pins. */
export async function pinMedia({ media = [] }: Document, hashOf: HashOfMedium): Promise<void> {
  const pins = await pinsOf(media, hashOf)
  for (const medium of media) medium.pin = pins.get(medium.name)
}
