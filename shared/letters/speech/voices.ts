import { parseLanguageTag } from '../languages'

/** What matters of one of the system's voices. */
export interface Voice {
  readonly name: string
  readonly lang: string
  readonly localService: boolean
  /** Whether it is the one that the system speaks with. */
  readonly default?: boolean
}

/** The languages that lists and voices know by more than one tag. `cmn` is already `zh` in a canonical tag. */
const SAME_LANGUAGE: Readonly<Record<string, string>> = { no: 'nb' }
/** The languages whose voices read the nearest thing to one that has few of its own. */
const NEXT_BEST: Readonly<Record<string, string>> = { nn: 'nb' }

// prettier-ignore
/** macOS's voices that sing, whisper or sound like machines, and its old and hard to follow ones. */
const NOVELTIES = new Set([
  'Albert', 'Bad News', 'Bahh', 'Bells', 'Boing', 'Bubbles', 'Cellos', 'Deranged', 'Good News', 'Hysterical',
  'Jester', 'Organ', 'Pipe Organ', 'Superstar', 'Trinoids', 'Whisper', 'Wobble', 'Zarvox',
  'Eddy', 'Flo', 'Fred', 'Grandma', 'Grandpa', 'Junior', 'Kathy', 'Ralph', 'Reed', 'Rocko', 'Sandy', 'Shelley',
])

/**
 * The voices that macOS speaks each language with unless told otherwise. It translates the names of its novelties
 * ("Bulles", "Burbujas"), so those cannot all be known, but it never translates these.
 */
const MAC_DEFAULTS = new Set(
  `Samantha Alex Daniel Karen Moira Rishi Tessa Thomas Amélie Mónica Paulina Anna Alice Joana Luciana Xander Ellen
  Alva Sara Nora Satu Zosia Zuzana Laura Tünde Ioana Lana Tina Milena Lesya Daria Melina Yelda Carmit Majed Lekha
  Kanya Linh Damayanti Amira Montse Kyoko Yuna Tingting Meijia Sinji`.split(/\s+/),
)

/** How fast a voice is asked to speak. */
export function rateOf(speed: 'normal' | 'slow', isWindows: boolean): number {
  if (speed === 'normal') return 0.9
  // On Windows Chromium asks for step 10 × log₁₀(rate), cut to a whole number. Step −4 is about two thirds of the usual speed.
  return isWindows ? 0.39 : 0.6
}

interface Speech {
  language: string
  /** The region that the tag names, and the one that its language most likely means. */
  region: string | undefined
  likelyRegion: string | undefined
  /** Whether the tag says no more than a language and a region, as `en-GB-scotland` does. */
  isPlain: boolean
}

function speechOf(tag: string): Speech | undefined {
  const [first = '', second = '', ...rest] = tag.split(/[-_]/)
  const canonical = parseLanguageTag(tag) ?? parseLanguageTag(`${first}-${second}`) ?? parseLanguageTag(first)
  if (!canonical || first === 'und') return undefined
  const locale = new Intl.Locale(canonical)
  const { language, region } = locale
  return {
    language: SAME_LANGUAGE[language] ?? language,
    region,
    likelyRegion: locale.maximize().region,
    isPlain: rest.length === 0 && (second === '' || region !== undefined),
  }
}

/** A voice's name without the language or the quality that macOS adds in brackets. */
const firstNameOf = ({ name }: Voice): string => name.split(' (')[0] ?? ''

/** As espeak's `French+Croak` is of `French`. */
const isDistorted = ({ name }: Voice): boolean => name.includes('+')
const isNovelty = (voice: Voice): boolean => isDistorted(voice) || NOVELTIES.has(firstNameOf(voice))

/** The local voices. espeak has thousands of distortions, of which one is kept for a tag that has nothing else. */
export function shortlist<V extends Voice>(voices: readonly V[]): V[] {
  const local = voices.filter(({ localService }) => localService)
  const kept = local.filter((voice) => !isDistorted(voice))
  const tags = new Set(kept.map(({ lang }) => lang))
  for (const voice of local) {
    if (!tags.has(voice.lang)) kept.push(voice)
    tags.add(voice.lang)
  }
  return kept
}

/** A voice for Hong Kong or Macau speaks Cantonese, and so suits only a list that asks for it. */
const isCantonese = ({ language, likelyRegion }: Speech): boolean =>
  language === 'yue' || (language === 'zh' && (likelyRegion === 'HK' || likelyRegion === 'MO'))
const tongueOf = (speech: Speech): string => (isCantonese(speech) ? 'yue' : speech.language)

/** Whether a voice is of a region. Plain `pt` is Portugal's, and `es-419` is all Latin America's. */
function isSpokenIn({ language, region, likelyRegion }: Speech, wanted: string): boolean {
  if (region === '419') return wanted !== 'ES'
  return wanted === (region ?? (language === 'pt' ? 'PT' : likelyRegion))
}

/**
 * The local voices for a language, the best first, and never another language's. The tag's own region comes first,
 * then the system's default voice, then the region of the first of the system's languages that is the same one, and
 * then the language's likeliest.
 */
export function voicesFor<V extends Voice>(
  voices: readonly V[],
  language: string,
  systemLanguages: readonly string[] = [],
): V[] {
  const wanted = speechOf(language)
  if (!wanted) return []
  const tongue = tongueOf(wanted)
  const home = systemLanguages.map(speechOf).find((own) => own?.region && tongueOf(own) === tongue)
  const likelyRegions = [home?.region, wanted.likelyRegion, speechOf(wanted.language)?.likelyRegion]
  const ranked = shortlist(voices).flatMap((voice) => {
    const speech = speechOf(voice.lang)
    if (!speech || ![tongue, NEXT_BEST[tongue]].includes(tongueOf(speech))) return []
    const isIn = (region: string | undefined): boolean => region !== undefined && isSpokenIn(speech, region)
    const merits = [
      tongueOf(speech) === tongue,
      !isNovelty(voice),
      isIn(wanted.region),
      voice.default === true,
      MAC_DEFAULTS.has(firstNameOf(voice)),
      ...likelyRegions.map(isIn),
      speech.isPlain,
    ]
    return [{ voice, worth: merits.reduce((sum, merit) => sum * 2 + Number(merit), 0) }]
  })
  return ranked.sort((a, b) => b.worth - a.worth).map(({ voice }) => voice)
}
