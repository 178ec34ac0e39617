import { fail, ok } from '../../result'
import { NO_MARKS, type Block, type Marks, type Part, type ReadDocument } from '../document'
import { kindOfName, mediumOf } from '../media/medium'
import type { OnLine, Placed } from '../media/places'

/** A picture or a sound in a folder. */
export interface FolderFile {
  name: string
  size: number
}

const UNNAMED: Readonly<Marks> = { unnamed: true }
const NUMBER_BEFORE = /^\(?\d+(?:[.-]\d+)?[a-z]?\)?(?:[\s._-]+)|^\d+(?=\p{L}{3})|^pronunciation_[a-z]{2,3}_/u
/** What a second copy, or a download, has after its name. */
const AFTER_NAME =
  /(?: - (?:copy|copie|copia|kopie)|(?<=\p{L}{2}) copy|[\s_-]*\(\d+\)|[\s_-]*\d+(?:x\d+)?|\.(?:jpe?g|png|svg))$/iu
/** What cameras, phones, recorders and picture libraries call a file, before its number or its date. */
const MADE_UP = new RegExp(
  String.raw`^(?:img|dsc[fn]?|dcim|pxl|mvimg|pict?|p|sam|gopr|dji|win|fb img|aud|ptt|rec|mic|zoom|photo|foto|picture|` +
    String.raw`image[ns]?|bild|scan|slide|folie|diapositiv[ae]|track|audio(?: ?track)?|voice(?: memo)?|sound|clip|recording|` +
    String.raw`aufnahme|enregistrement|grabación|signal|received|paste(?:d image)?|file|page)[ _-]?e?\(?\d`,
  'iu',
)
const NEVER_A_WORD = new RegExp(
  String.raw`^(?:screen ?shot[ _-]|screen shot|capture d|captura de|bildschirmfoto|whatsapp[ _]|pexels-|istock|shutterstock|adobestock|gettyimages|` +
    String.raw`(?:images?|download|untitled|unnamed|oip|new recording|recording|fullsizerender|téléchargement|descarga)(?:$|[ _-]*[(\d]))|-unsplash$`,
  'iu',
)
/** Letters and digits by turns, as in a hash or an id. */
const CODE = /\d\p{L}+\d|\p{L}\d+\p{L}|\d{4}/u

const stemOf = (name: string): string => name.replace(/\.\w+$/, '').normalize()

/** The word that a file's name says, if it says one. `t-shirt` keeps its hyphen, as does a name with spaces. */
export function wordOfName(name: string): string | undefined {
  const stem = stemOf(name).replaceAll('%20', ' ')
  let word = stem.replace(NUMBER_BEFORE, '')
  if (MADE_UP.test(stem) || NEVER_A_WORD.test(word)) return undefined
  while (AFTER_NAME.test(word)) word = word.replace(AFTER_NAME, '')
  if (CODE.test(word) || !/\p{L}/u.test(word)) return undefined
  const spaced = word.includes('_') || word.includes(' ') ? word : word.replace(/(?<!^\p{L})-/gu, ' ')
  return spaced.replace(/[_\s]+/g, ' ').trim()
}

/** Reads a folder's pictures and sounds, in the order given, as cards. Files of one name share a card. */
export function readFolder(title: string, files: readonly FolderFile[]): ReadDocument {
  const part: Part = { kind: 'cards' }
  const blocks = new Map<string, Block>()
  const media: Placed<OnLine>[] = []
  for (const { name, size } of files) {
    const word = wordOfName(name)
    const text = word ?? stemOf(name)
    const key = text.toLowerCase()
    const block = blocks.get(key) ?? {
      line: blocks.size + 1,
      cells: [text],
      marks: word ? NO_MARKS : UNNAMED,
      part,
    }
    blocks.set(key, block)
    media.push({ ...mediumOf(kindOfName(name) ?? 'picture', name, size), place: { line: block.line } })
  }
  return files.length > 0
    ? ok({ blocks: [...blocks.values()], size: blocks.size, title, media })
    : fail({ code: 'not-a-file' })
}
