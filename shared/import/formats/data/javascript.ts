import { parser } from '@lezer/javascript'
import type { ReadDocument } from '../../document'
import { readSource } from './source'

/** Reads the lists of strings in a JavaScript or TypeScript program. */
export const readJavaScript = (text: string): ReadDocument =>
  readSource(text, parser.configure({ dialect: 'ts' }))
