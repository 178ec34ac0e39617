import { basename } from 'node:path'
import type { NewList } from '../../shared/ipc/contract'
import { isSavedByApp, makeOwnText, retitled, typedPartOf } from '../../shared/lists/own-text'
import { hasOtherWords, playAlike, importedBy, retyped } from '../../shared/lists/retype'
import { isBinary } from '../../shared/import/bytes/refusals'
import { parseWordFile } from '../../shared/import/parse'
import { parseText } from '../../shared/import/list'
import type { Entry, ReadChoices } from '../../shared/import/word-list'
import { readBytes } from './disk/read-word-file'

/** A file of the lists folder, whoever wrote it. */
export interface OwnFile {
  bytes: Buffer
  /** As the editor shows it. */
  list: NewList
  /** Whether `list.text` is the file's own text. If not, it was retyped in our format. */
  isVerbatim: boolean
  /** Whether the app wrote it, and so `list.text` leaves the player's corrections to lie on top. */
  isOurs: boolean
  /** Its whole text under another title, if that leaves its words as they are. */
  retitle: (title: string) => Promise<string | undefined>
}

/** The text of a file, or '' if it is a document of another kind. */
async function textOf(bytes: Uint8Array, { encoding }: ReadChoices): Promise<string> {
  const { text } = await (await import('../../shared/import/bytes/to-text')).toText(bytes, encoding)
  return isBinary(text.slice(0, 8000)) ? '' : text
}

async function entriesIn(text: string, choices: ReadChoices): Promise<Entry[]> {
  const read = await parseText(text, { name: 'list.txt', choices })
  return read.ok ? read.value.entries : []
}

/** Whether a text can go under our format line as it is, and still give the words that it gives now. */
async function isOursAlready(text: string, entries: Entry[], choices: ReadChoices): Promise<boolean> {
  const strict = await entriesIn(makeOwnText({}, typedPartOf(text)), choices)
  if (isSavedByApp(text)) return !hasOtherWords(entries, strict)
  return (
    playAlike(entries, strict) && entries.every(({ section }, index) => section === strict[index]?.section)
  )
}

/** Reads an own list for changing it, with all of its sections. Nothing if it holds no list. */
export async function readOwnFile(path: string, chosen: ReadChoices = {}): Promise<OwnFile | undefined> {
  const read = await readBytes(path).catch(() => undefined)
  if (!read?.ok) return undefined
  const bytes = Buffer.from(read.value)
  const whole = await textOf(bytes, chosen)
  const { encoding, language, accents } = chosen
  // Words and clues that the player has swapped or left out for play stay in our own text as they are.
  const choices = isSavedByApp(whole) ? { encoding, language, accents } : { ...chosen, sections: undefined }
  const reading = await importedBy(whole, (onLine) =>
    parseWordFile(bytes, { name: basename(path), choices, onLine }),
  )
  if (!reading) return undefined
  const { list } = reading
  const isVerbatim = await isOursAlready(whole, list.entries, { language: list.language })
  const text = isVerbatim ? typedPartOf(whole) : retyped(reading)
  async function retitle(title: string): Promise<string | undefined> {
    const after = await parseText(retitled(whole, title), { name: basename(path), choices })
    const isSame = after.ok && after.value.title === title && playAlike(after.value.entries, list.entries)
    return isSame ? retitled(whole, title) : undefined
  }
  const settings = { title: list.title, language: list.language, accents: list.accents, lives: list.lives }
  return {
    bytes,
    list: { ...settings, text },
    isVerbatim,
    isOurs: isVerbatim && isSavedByApp(whole),
    retitle,
  }
}
