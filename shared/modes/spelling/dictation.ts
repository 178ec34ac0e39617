import * as v from 'valibot'
import { CountSchema } from '../../game/schemas'
import { ListedWordSchema, type ListedWord } from './dealing'

/** It takes a step for each word read out, one for putting pens down, and one for each word revealed. */
export const DictationSchema = v.object({ words: v.array(ListedWordSchema), step: CountSchema })
export type Dictation = v.InferOutput<typeof DictationSchema>

/** The word that is being read out, until all have been. */
export const wordToRead = ({ words, step }: Dictation): ListedWord | undefined => words[step]

/** The answers that are showing. */
export const revealedIn = ({ words, step }: Dictation): ListedWord[] =>
  words.slice(0, Math.max(0, step - words.length))

/** Whether every answer is showing. */
export const isAllRevealed = ({ words, step }: Dictation): boolean => step >= words.length * 2

/** The dictation some steps on or back, and never past either end. */
export const stepped = ({ words, step }: Dictation, steps: number): Dictation => ({
  words,
  step: Math.max(0, Math.min(words.length * 2, step + steps)),
})
