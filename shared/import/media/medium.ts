import type { Result } from '../../result'

/** What an entry can have besides text. Each is also the entry's key for it. */
export const MEDIUM_KINDS = ['picture', 'sound'] as const
export type MediumKind = (typeof MEDIUM_KINDS)[number]

/** The size of the largest picture or sound that is read. */
export const MOST_MEDIUM_BYTES = 32 * 1024 * 1024

/** Why a picture or a sound does not come with its list. */
export const LEFT_OUT_REASONS = [
  'in-pdf',
  'in-document',
  'in-sheet',
  'heic',
  'picture-format',
  'sound-format',
  'linked',
  'missing',
  'too-large',
] as const
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number]

/** How many were left out for one reason, and the first of the words that they belong to. */
export interface LeftOut {
  reason: LeftOutReason
  count: number
  words: string[]
}

/** A picture or a sound of a document. */
export interface Medium {
  kind: MediumKind
  /** Its name inside the document, without folders. */
  name: string
  /** What a stored choice knows it by, if its name does not last. */
  pin?: string | undefined
  problem?: LeftOutReason | undefined
}

export type MediumProblem = { code: 'not-found' | 'too-large' | 'damaged' }
export type MediumBytes = Result<Uint8Array, MediumProblem>

const ENDINGS: readonly (readonly [RegExp, MediumKind, LeftOutReason?])[] = [
  [/\.(jpe?g|jfif|png|webp|gif|bmp|avif|svg)$/i, 'picture'],
  [/\.hei[cf]$/i, 'picture', 'heic'],
  [/\.(tiff?|[ew]m[fz]|svm|wdp|pi?ct|psd|eps|jp2|jxl|dng|cr[23]|nef|arw)$/i, 'picture', 'picture-format'],
  [/\.(mp3|m4a|aac|opus|og[ag]|wav|flac|weba)$/i, 'sound'],
  [/\.(aif[fc]?|amr|wma|caf|spx|3gp|au)$/i, 'sound', 'sound-format'],
]

/** Whether a file's ending is that of a picture or of a sound. */
export const kindOfName = (name: string): MediumKind | undefined =>
  ENDINGS.find(([ending]) => ending.test(name))?.[1]

/** What follows the last folder of a path. */
export const withoutFolders = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)

/** A medium with what is wrong with it. It has no size if the file does not hold it. An unknown ending is tried. */
export function mediumOf(kind: MediumKind, name: string, bytes: number | undefined): Medium {
  const unread = ENDINGS.find(([ending]) => ending.test(name))?.[2]
  const problem =
    bytes === undefined || !isPlainName(name)
      ? 'missing'
      : (unread ?? (bytes > MOST_MEDIUM_BYTES && 'too-large'))
  return { kind, name, ...(problem && { problem }) }
}

/** A medium that a document only points to. It is never fetched. */
export const linked = (kind: MediumKind): Medium => ({ kind, name: '', problem: 'linked' })

/** Whether a name can stand in an entry, whose texts hold no control character. */
export const isPlainName = (name: string): boolean => /^[^\p{Cc}\p{Zl}\p{Zp}/\\]{1,255}$/u.test(name)
