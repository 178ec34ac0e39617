import { parseLanguageTag } from '../languages'

/** What matters of one of the system's voices. */
export interface Voice {
  readonly name: string
  readonly lang: string
  readonly localService: boolean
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

/** Whether a voice is a joke or, as espeak's `French+Croak` is, a distortion of another. */
const isNovelty = ({ name }: Voice): boolean => name.includes('+') || NOVELTIES.has(name.split(' (')[0] ?? '')

/** One local voice for each language tag: the first that is no novelty, or else the first. espeak has thousands. */
export function shortlist<V extends Voice>(voices: readonly V[]): V[] {
  const byTag = new Map<string, V>()
  const settled = new Set<string>()
  for (const voice of voices) {
    const { lang } = voice
    if (settled.has(lang) || !voice.localService) continue
    if (!isNovelty(voice)) settled.add(lang)
    if (settled.has(lang) || !byTag.has(lang)) byTag.set(lang, voice)
  }
  return [...byTag.values()]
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
 * The local voice for a language, or none: never another language's. Its region is the tag's own, or else that of
 * the first of the system's languages that is the same one, or else the language's likeliest.
 */
export function chooseVoice<V extends Voice>(
  voices: readonly V[],
  language: string,
  systemLanguages: readonly string[] = [],
): V | undefined {
  const wanted = speechOf(language)
  if (!wanted) return undefined
  const tongue = tongueOf(wanted)
  const home = systemLanguages.map(speechOf).find((own) => own?.region && tongueOf(own) === tongue)
  const regions = [wanted.region, home?.region, wanted.likelyRegion, speechOf(wanted.language)?.likelyRegion]
  const ranked = shortlist(voices).flatMap((voice) => {
    const speech = speechOf(voice.lang)
    if (!speech || ![tongue, NEXT_BEST[tongue]].includes(tongueOf(speech))) return []
    const merits = [
      tongueOf(speech) === tongue,
      !isNovelty(voice),
      ...regions.map((region) => region !== undefined && isSpokenIn(speech, region)),
      speech.isPlain,
    ]
    return [{ voice, worth: merits.reduce((sum, merit) => sum * 2 + Number(merit), 0) }]
  })
  return ranked.sort((a, b) => b.worth - a.worth)[0]?.voice
}
