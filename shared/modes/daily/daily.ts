import * as v from 'valibot'
import { addDays, daysFrom } from '../../results/dates'
import { hasDate, isBehind, MOST_DAYS_OF_WAITING, RunsSchema, withDate, type Runs } from './runs'
import { dailyOrder } from './word'
import { DAILY_WORDS, dailyWordsOf, DICTIONARY_LANGUAGES, type DictionaryLanguage } from '../../lists/bundled'
import { entryAt } from '../../lists/packed-list'
import { isHalfPlayed, isOpen, PlaySchema, startPlay, type Play } from '../../game/session/play'
import { ALONE, UNCHANGED, type Dealt, type Game, type DealContext, type ModeDefinition } from '../definition'

/** The words come round again, so a date much further back would give away one that is still to come. */
export const MOST_DAYS_AGO = 365

/** How many begun words are kept, to be shown again if the calendar comes back to their day. */
const MOST_KEPT = 3

const DailySchema = v.object({
  kind: v.literal('daily'),
  date: v.string(),
  /** Absent for English. */
  language: v.optional(v.picklist(DICTIONARY_LANGUAGES)),
  /** A day chosen from the calendar. It waits apart from today's word. */
  isPast: v.optional(v.literal(true)),
  /** The time zone in which it was dealt. */
  zone: v.optional(v.number()),
  /** The dates that were played in this game's place before it. */
  played: v.optional(RunsSchema),
  /** The latest of those with their rounds, latest first. */
  earlier: v.optional(
    v.array(v.object({ date: v.string(), zone: v.optional(v.number()), play: PlaySchema })),
  ),
})
export type Daily = v.InferOutput<typeof DailySchema>

/** Whose word to play: today's in a language, or that of a `past` date. */
export interface DailySetup {
  language: DictionaryLanguage
  past?: string
}

/** The language of a daily word. */
export const languageOfDaily = ({ language }: Daily): DictionaryLanguage => language ?? 'en'

/** How many hints a round has used. */
export const hintsIn = ({ moves }: { moves: readonly { kind: string }[] }): number =>
  moves.filter(({ kind }) => kind === 'hint').length

/** Those of some games that are daily words. */
export const dailyGames = (games: readonly Game<{ kind: string }>[]): Game<Daily>[] =>
  games.filter((game): game is Game<Daily> => game.mode.kind === 'daily')

const isTouched = ({ play }: Game<Daily>): boolean => Boolean(play?.round.moves.length)

/** The dates that have been begun in a game's place. */
function runsOf(game: Game<Daily> | undefined): Runs {
  const runs = game?.mode.played ?? []
  return game && isTouched(game) && !hasDate(runs, game.mode.date) ? withDate(runs, game.mode.date) : runs
}

/** The begun words to keep when a game gives way to another. */
function keptOf(game: Game<Daily> | undefined): NonNullable<Daily['earlier']> {
  const { date = '', zone, earlier = [], isPast } = game?.mode ?? {}
  const isKept = game?.play && isTouched(game) && !isPast
  return isKept && game.play ? [{ date, zone, play: game.play }, ...earlier].slice(0, MOST_KEPT) : earlier
}

/** Whether a date has been begun in one of a language's games, on its day or later. */
export const isTried = (games: readonly Game<Daily>[], date: string): boolean =>
  games.some((game) => hasDate(runsOf(game), date))

/** Whether a date can be played from the calendar, given a language's games. */
export const isOnOffer = (games: readonly Game<Daily>[], date: string, today: string): boolean =>
  date < today && daysFrom(date, today) <= MOST_DAYS_AGO && !isTried(games, date)

/** The first date, from today on, whose word is still to be played, given a language's games. */
export function nextDate(games: readonly Game<Daily>[], today: string): string {
  const runs = runsOf(games.find(({ mode }) => !mode.isPast))
  let date = today
  while (isTried(games, date) || isBehind(runs, date)) date = addDays(date, 1)
  return date
}

const gamesIn = (
  language: DictionaryLanguage,
  { elsewhere }: DealContext,
  own?: Game<Daily>,
): Game<Daily>[] =>
  dailyGames([...(own ? [own] : []), ...elsewhere]).filter(({ mode }) => languageOfDaily(mode) === language)

/** Everyone has the same lives and no timer, so that results compare. */
function deal(
  { language, past }: DailySetup,
  date: string,
  dealing: DealContext,
  earlier?: Game<Daily>,
): Dealt<Daily> {
  const list = dealing.decks[0]?.list
  if (!list) return UNCHANGED
  const entry = entryAt(list, dailyOrder(list.count)(date))
  return {
    mode: {
      kind: 'daily',
      date,
      ...(language !== 'en' && { language }),
      ...(past !== undefined && { isPast: true }),
      zone: dealing.zone,
      played: runsOf(earlier),
      earlier: keptOf(earlier),
    },
    play: startPlay(entry, list, { lives: null, timer: null }, dealing.random),
  }
}

/** Today's word as it was left, if a wrong clock or a journey has dealt another since. */
function backToToday(game: Game<Daily>, today: string): Game<Daily> | undefined {
  const own = game.mode.earlier?.find(({ date }) => date === today)
  const isNear = Math.abs(daysFrom(game.mode.date, today)) <= MOST_DAYS_OF_WAITING
  if (!own || (isNear && isHalfPlayed(game.play))) return undefined
  const earlier = keptOf(game).filter((other) => other !== own)
  return {
    mode: { ...game.mode, date: today, zone: own.zone, played: runsOf(game), earlier },
    play: own.play,
  }
}

/** The word that is due, unless the game in hand stays: one that has begun, or a result with no new word after it. */
function dealDue(
  language: DictionaryLanguage,
  dealing: DealContext,
  game?: Game<Daily>,
): Dealt<Daily> | undefined {
  const back = game && backToToday(game, dealing.today)
  if (back) return back
  const date = nextDate(gamesIn(language, dealing, game), dealing.today)
  const stays = ({ mode, play }: Game<Daily>): boolean =>
    isOpen(play) ? isHalfPlayed(play) || mode.date === date : date !== dealing.today
  return game?.play && stays(game) ? undefined : deal({ language }, date, dealing, game)
}

function start(
  setup: DailySetup | undefined,
  dealing: DealContext,
  earlier: Game<Daily> | undefined,
): Dealt<Daily> {
  const { language = 'en', past } = setup ?? {}
  if (past === undefined) return dealDue(language, dealing, earlier) ?? earlier ?? UNCHANGED
  if (earlier && isHalfPlayed(earlier.play)) return earlier
  const isFree = isOnOffer(gamesIn(language, dealing, earlier), past, dealing.today)
  return isFree ? deal({ language, past }, past, dealing, earlier) : UNCHANGED
}

const renew = (game: Game<Daily>, dealing: DealContext): Dealt<Daily> | undefined =>
  game.mode.isPast ? undefined : dealDue(languageOfDaily(game.mode), dealing, game)

const noteOf = ({ date, isPast, zone }: Daily, { round }: Play, zoneNow: number) => ({
  daily: { date, zones: [zone ?? zoneNow, zoneNow], hints: hintsIn(round), ...(isPast && { isPast }) },
})

/** One word for each date and language, which is played once. */
export const daily: ModeDefinition<Daily, DailySetup | undefined> = {
  ...ALONE,
  schema: DailySchema,
  listsOf: (_, setup) => [dailyWordsOf(setup?.language ?? 'en') ?? DAILY_WORDS],
  placeOf: (_, setup) => `daily ${setup?.language ?? 'en'}${setup?.past === undefined ? '' : ' past'}`,
  setupOf: (mode) => ({ language: languageOfDaily(mode), ...(mode.isPast && { past: mode.date }) }),
  keeps: () => 'always',
  counts: () => 'progress',
  noted: (mode, play, { zone }) => noteOf(mode, play, zone),
  start,
  next: (game, dealing) => renew(game, dealing) ?? 'leave',
  wake: (game, dealing) => renew(game, dealing) ?? UNCHANGED,
}
