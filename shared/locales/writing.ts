// How an interface language is written, beyond what its catalogue says.

const SEPARATORS: Readonly<Record<string, string>> = { ar: '، ', ja: '、', zh: '、' }

/** The varieties that a catalogue is written in, where its tag alone would promise more. */
const OWN_NAMES: Readonly<Record<string, string>> = { pt: 'Português (Brasil)', zh: '简体中文' }

/** Which way the screens and the printed sheets run. */
export const layoutDirection = (language: string): 'ltr' | 'rtl' => (language === 'ar' ? 'rtl' : 'ltr')

/** What stands between the items of a list. */
export const separatorOf = (language: string): string => SEPARATORS[language] ?? ', '

/** What an interface language is called by those who read it. */
export function ownName(language: string): string {
  const name = OWN_NAMES[language] ?? new Intl.DisplayNames([language], { type: 'language' }).of(language)
  return (name ?? language).replace(/^./u, (first) => first.toLocaleUpperCase(language))
}
