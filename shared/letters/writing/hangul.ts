import { assemble, disassemble, disassembleCompleteCharacter } from 'es-hangul'
import { wholeLetter, type Letter, type Script } from './script'

const CONSONANTS = 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ'
const DOUBLED = 'ㄲㄸㅃㅆㅉ'
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ'
const JAMO = [...CONSONANTS, ...DOUBLED, ...VOWELS]
const SYLLABLE = /^[가-힣]$/
/** These vowels are written under the first consonant, and the others beside it. */
const FLAT_VOWELS = /[ㅗㅛㅜㅠㅡ]/g

/** The keys that type a text on a Korean keyboard, in order. Anything but Hangul is left out. */
export const jamoOf = (text: string): string[] => [...disassemble(text)].filter((key) => JAMO.includes(key))

/** A text after a key is pressed at its end. Jamo build syllables, as with an input method. */
export function withKey(text: string, key: string): string {
  const last = text.slice(-1)
  const isOpen = (SYLLABLE.test(last) || [...CONSONANTS, ...DOUBLED].includes(last)) && JAMO.includes(key)
  const built = isOpen ? assemble([last, key]) : last + key
  return disassemble(built) === disassemble(last + key) ? text.slice(0, -1) + built : text + key
}

/** A syllable's jamo by their place in its block: first, under it, beside it, and at the foot. */
function placesOf(syllable: string): string[] | undefined {
  const parts = disassembleCompleteCharacter(syllable)
  if (!parts) return undefined
  const { choseong, jungseong, jongseong } = parts
  return [choseong, jungseong.match(FLAT_VOWELS)?.[0] ?? '', jungseong.replace(FLAT_VOWELS, ''), jongseong]
}

/** A lone jamo in the form that a keyboard types, though it may come narrow or ready to join. */
const typedForm = (text: string): string =>
  JAMO.find((key) => key.normalize('NFKC') === text.normalize('NFKC')) ?? text

function read(text: string): Letter {
  const isSyllable = SYLLABLE.test(text)
  const key = isSyllable ? text : typedForm(text)
  const keys = jamoOf(key)
  const places = isSyllable ? placesOf(key) : undefined
  if (!places) return wholeLetter(key, keys.length > 0 && key.length === 1 ? keys : [key], key)
  return {
    key,
    keys,
    presses: [key],
    written: key,
    sightWith(guessed) {
      const found = keys.filter((jamo) => guessed.has(jamo)).length
      if (guessed.has(key) || found === keys.length) return 'all'
      if (found === 0) return 'nothing'
      return places.map((place) => place.replace(/./g, (jamo) => (guessed.has(jamo) ? jamo : '_')))
    },
  }
}

/** Korean is guessed as it is typed, and a syllable fills in part by part. A whole syllable is a guess too. */
export const HANGUL: Script = {
  name: 'hangul',
  pattern: /^\p{Script=Hangul}/u,
  usualLanguage: 'ko',
  keys: JAMO.join(''),
  read,
  layouts: {
    alphabet: { rows: [CONSONANTS, DOUBLED, VOWELS] },
    keyboard: { rows: ['ㅃㅉㄸㄲㅆㅒㅖ', 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ', 'ㅁㄴㅇㄹㅎㅗㅓㅏㅣ', 'ㅋㅌㅊㅍㅠㅜㅡ'] },
  },
}
