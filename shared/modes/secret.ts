import { createAlphabet } from '../letters/alphabet'
import { lettersOf } from '../letters/graphemes'
import { scriptOf } from '../letters/scripts'
import type { Source } from '../game/session/play'

/** How a typed secret is spelled: in the language being played if that has its letters, otherwise as guessed. */
export async function sourceOfSecret(
  secret: string,
  playing: string,
  guessLanguage: (words: string[]) => Promise<string>,
): Promise<Source> {
  const alphabet = createAlphabet({ language: playing, accents: 'relaxed' })
  const isOwn = (letter: string): boolean =>
    alphabet.keysWriting(letter).every((key) => alphabet.keys.includes(key)) ||
    (scriptOf(letter) === 'han' && /^(zh|ja)\b/.test(playing))
  const language = lettersOf(secret).every(isOwn) ? playing : await guessLanguage([secret])
  return { language, accents: 'relaxed', letters: [] }
}
