import { kindOfName, mediumOf, MOST_MEDIUM_BYTES, type MediumKind } from '../../../shared/import/media/medium'
import { pictureList, LIST_LANGUAGES, PICTURE_TOPICS } from '../../../shared/lists/bundled-languages'
import type { WordMedium } from '../../../shared/lists/media/media'
import { MOST_MEGAPIXELS } from '../../../shared/lists/media/stored-picture'
import { plainWordOf } from '../../../shared/lists/media/words'
import { entriesOf } from '../../../shared/lists/packed-list'
import { bridge } from '../../bridge'
import { fetchList } from '../../game/list-loader'
import { drawn } from '../../ui/media/scale'
import { useMedia } from '../../ui/media/store'
import { useNotices } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'

const EMOJI_SIDE = 480

/** Stores a word's picture or sound. If the disk fails, it says so and gives nothing. */
export async function store(
  word: string,
  kind: MediumKind,
  given: Blob | Uint8Array<ArrayBuffer>,
): Promise<WordMedium | undefined> {
  const bytes = given instanceof Blob ? new Uint8Array(await given.arrayBuffer()) : given
  const stored = await bridge.storeMedium(kind, bytes)
  if (!stored) useNotices().warn(useMessages().value.app.writeProblem['cannot-write'])
  return stored ? { word, kind, stored } : undefined
}

function isPlayable(file: File): Promise<boolean> {
  const audio = new Audio(URL.createObjectURL(file))
  return new Promise<boolean>((resolve) => {
    audio.onloadedmetadata = () => resolve(true)
    audio.onerror = () => resolve(false)
  }).finally(() => URL.revokeObjectURL(audio.src))
}

/** A file as it is stored, or the message that says why it cannot be. */
async function prepared(file: File, kind: MediumKind): Promise<Blob | string> {
  const { problem: words } = useMessages().value.media
  const { name } = file
  const tooLarge = words.tooLarge({
    name,
    mebibytes: MOST_MEDIUM_BYTES / 2 ** 20,
    megapixels: MOST_MEGAPIXELS,
  })
  if (file.size > MOST_MEDIUM_BYTES) return tooLarge
  if (kind === 'sound') return (await isPlayable(file)) ? file : words.sound({ name })
  const scaled = await useMedia().scale(file)
  if (scaled.ok) return scaled.value
  if (scaled.problem === 'too-large') return tooLarge
  return mediumOf(kind, name, file.size).problem === 'heic' ? words.heic({ name }) : words.broken({ name })
}

/** Stores a file as a word's picture or sound, or says why it cannot be. */
export async function storeFile(word: string, file: File): Promise<WordMedium | undefined> {
  const kind = kindOfName(file.name) ?? 'picture'
  const ready = await prepared(file, kind)
  if (typeof ready !== 'string') return store(word, kind, ready)
  useNotices().warn(ready)
  return undefined
}

/** An emoji is stored as a picture, so that it stands beside a written clue and travels as any other does. */
export async function storeEmoji(word: string, emoji: string): Promise<WordMedium | undefined> {
  const picture = await drawn(EMOJI_SIDE, EMOJI_SIDE, (context) => {
    context.font = `${EMOJI_SIDE * 0.7}px sans-serif`
    context.textAlign = 'center'
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = context.measureText(emoji)
    context.fillText(emoji, EMOJI_SIDE / 2, (EMOJI_SIDE + above - below) / 2)
  })
  return store(word, 'picture', picture)
}

/** The emoji of the bundled picture lists in a language, by `plainWordOf`. */
export async function emojiIn(tag: string): Promise<Map<string, string>> {
  const language = LIST_LANGUAGES.find((one) => one === tag.split('-')[0])
  if (!language) return new Map()
  const read = await Promise.all(PICTURE_TOPICS.map((topic) => fetchList(pictureList(topic, language), {})))
  const entries = read.flatMap((list) => (list.ok ? entriesOf(list.value) : []))
  return new Map(entries.map(({ word, clue = '' }) => [plainWordOf(word, language), clue]))
}
