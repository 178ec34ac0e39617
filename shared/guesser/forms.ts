import type { Spelling } from '../letters/alphabet'
import { dictionaryLanguageOf } from '../lists/bundled'
import { unpacked } from './further-words'
import { createLexicon, type Lexicon } from './lexicon'
import { WORD_FORMS } from './word-forms'

/** The plurals and verb forms of the words of a language's dictionary. They are large, so keep this off the page. */
export function formsOf(spelling: Spelling): Lexicon | undefined {
  const language = dictionaryLanguageOf(spelling.language)
  return language && createLexicon(unpacked(WORD_FORMS[language]), spelling)
}
