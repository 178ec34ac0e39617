const HARD = '(?:[zcs]h|[dtnlgkhrzcs])'

/** A syllable without its tone. It lets a few through that no word has. */
export const PINYIN_SYLLABLE = [
  '[bpmf](?:ang|a[ino]?|eng|e[in]|ia[on]|ing|i[enu]?|ou?|u)|me',
  `${HARD}?(?:ang|a[ino]?|eng|e[in]?|ong|ou)|o`,
  `${HARD}u(?:ang|a[in]?|[eino])?|(?:[zcs]h|[rzcs])i`,
  '[dtnljqx]i(?:ang|ong|a[no]?|ng?|[eu])?|[jqxy]u(?:an|[en])?',
  'y(?:ang|ong|ing?|a[no]?|ou?|[ei])|w(?:ang|eng|a[in]?|e[in]|[ou])',
].join('|')

/** The marks of the four tones, in order. */
const TONES = '\u0304\u0301\u030c\u0300'
/** The letter that carries the mark: a or e, the o of ou, or else the last vowel. */
const CARRIER = /[ae]|o(?=u)|[iouü](?![aeiouü])/i

/** Pinyin with its tones as accents: `ni3 hao3` is `nǐ hǎo`, and `lv4` is `lǜ`. */
export function withToneMarks(text: string): string {
  const marked = (_: string, syllable: string, tone: string): string =>
    syllable.replace(CARRIER, (vowel) => vowel + (TONES[Number(tone) - 1] ?? ''))
  return text
    .replace(/(?<=[ln])(?:u:|v)/gi, 'ü')
    .replace(/(?<=[a-zü][0-5])(?=[aeo])/g, '’')
    .replace(/([a-zü]{1,7})([0-5])/gi, marked)
    .normalize()
}

/** Pinyin with no tones. The dots of ü stay. */
export const withoutTones = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300\u0301\u0304\u030c]/g, '')
    .normalize()
