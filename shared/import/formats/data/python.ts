import { parser } from '@lezer/python'
import type { ReadDocument } from '../../document'
import { readSource } from './source'

/** Reads the lists of strings in a Python program. */
export const readPython = (text: string): ReadDocument => readSource(text, parser)
