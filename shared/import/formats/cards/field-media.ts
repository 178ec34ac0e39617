import { linked, mediumOf, withoutFolders, type Medium, type MediumKind } from '../../media/medium'
import type { OnLine, Placed } from '../../media/places'
import type { DeckMedia } from './deck-media'
import { htmlToText, type Note } from './notes'

/** A note of a package, with its fields also as they are stored, and the template of its first card. */
export interface StoredNote extends Note {
  sources: string[]
  template: string
}

const REFERENCE =
  /\[sound:((?:[^[\]]|\[[^[\]]*\])*)\]|<(img|audio|source)\b[^<>]*?\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]+))/gi
const FIELD = /\{\{(?:\w+:)*([^{}#^/:]+)\}\}/g
const ADDRESS = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i
/** A field of such a name says more than the word. */
const NOT_THE_WORD_SAID =
  /sentence|sentaudio|example|(?:meaning|definition).?(?:audio|sound)|(?:audio|sound).?(?:meaning|definition)|exemple|ejemplo|beispiel|satz|例/i
/** A picture in such a field, or on such a card, shows the word written out. */
const SHOWS_THE_WORD = /stroke|diagram|pitch|mask/i
const COVERED_PICTURE = /\{\{c\d+::image-occlusion:/
const DELETION = /\{\{c[\d,]+::/

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}

/** Some versions of Anki write a space in a picture's name as `%20`. */
function mediumNamed(kind: MediumKind, written: string, deck: DeckMedia): Medium {
  const plain = withoutFolders(htmlToText(written)).trim().normalize()
  const name = deck.sizeOf(plain) === undefined ? unescaped(plain).normalize() : plain
  const size = deck.sizeOf(name)
  return size === undefined && ADDRESS.test(written) ? linked(kind) : mediumOf(kind, name, size)
}

/** What each field of a note names, unless that would say more than the word or give it away. */
function referencesIn({ sources, names }: StoredNote): { kind: MediumKind; written: string; at: number }[] {
  if (sources.some((source) => COVERED_PICTURE.test(source))) return []
  const isCloze = sources.some((source) => DELETION.test(source))
  return sources.flatMap((source, at) =>
    (source.includes('[sound:') || source.includes('src') ? [...source.matchAll(REFERENCE)] : []).flatMap(
      ([, sound, tag, ...address]) => {
        const kind = tag?.toLowerCase() === 'img' ? 'picture' : 'sound'
        const field = names[at] ?? ''
        const saysMore = NOT_THE_WORD_SAID.test(field) || (isCloze && !/word|vocab/i.test(field))
        const written = sound ?? address.find(Boolean)
        return written && !(kind === 'sound' ? saysMore : SHOWS_THE_WORD.test(field))
          ? { kind, written, at }
          : []
      },
    ),
  )
}

/** The fields that stand on the same side of a card as one, nearest first. */
function fieldsNear(name: string, { template, names }: StoredNote): number[] {
  const sides = template.split('{{FrontSide}}').map((side) => [...side.matchAll(FIELD)])
  const side = sides.find((fields) => fields.some(([, other]) => other === name)) ?? []
  const place = side.find(([, other]) => other === name)?.index ?? 0
  return side
    .sort((a, b) => Math.abs(a.index - place) - Math.abs(b.index - place))
    .map(([, other = '']) => names.indexOf(other))
}

/** Gives the pictures and sounds of notes that may stand for their words. The sound of a cloze note is its sentence. */
export function mediaOfNotes(notes: readonly StoredNote[], deck: DeckMedia): Placed<OnLine>[] {
  const near = new Map<string, number[]>()
  function textWith(note: StoredNote, at: number): string | undefined {
    const key = `${note.type} ${at}`
    if (!near.has(key)) near.set(key, [at, ...fieldsNear(note.names[at] ?? '', note)])
    return near
      .get(key)
      ?.map((other) => note.fields[other])
      .find(Boolean)
  }
  return notes.flatMap((note) =>
    referencesIn(note).map(({ kind, written, at }) => ({
      ...mediumNamed(kind, written, deck),
      place: { line: note.line, shownWith: kind === 'sound' ? textWith(note, at) : undefined },
    })),
  )
}
