import * as v from 'valibot'
import { countMixed } from '../../lists/count-mixed'
import { statusOf, withoutLastMove } from '../../game/rounds/rounds'
import { dealPlay } from '../../game/session/dealing'
import { isHalfPlayed, isOpen, listedEntryOf, listedWordOf, PlaySchema } from '../../game/session/play'
import { ALONE, UNCHANGED, type Dealt, type Game, type DealContext, type ModeDefinition } from '../definition'
import { NO_PROGRESS } from '../../results/progress'
import { CountSchema } from '../../game/schemas'
import type { SetWord } from '../../game/sets/word-set'
import { isStillListed } from '../pass'
import { standingsOf } from './team-scores'

export const FEWEST_TEAMS = 2
export const MOST_TEAMS = 6

/** A point that the teacher gave or took, after so many words and moves. */
const AwardSchema = v.object({
  team: CountSchema,
  points: v.picklist([1, -1]),
  words: CountSchema,
  moves: CountSchema,
})
export type Award = v.InferOutput<typeof AwardSchema>

/** Who is in each team, and who of them is absent, by the ids of players. */
const LineUpSchema = v.object({ members: v.array(v.array(v.string())), absent: v.array(v.string()) })
export type LineUp = v.InferOutput<typeof LineUpSchema>

const ClassroomSchema = v.object({
  kind: v.literal('classroom'),
  teams: v.pipe(v.array(v.string()), v.minLength(FEWEST_TEAMS), v.maxLength(MOST_TEAMS)),
  lineUp: v.optional(LineUpSchema),
  awards: v.optional(v.array(AwardSchema)),
  words: CountSchema,
  /** It plays every word once, and `words` is how many the lists had at its start. */
  isWhole: v.optional(v.literal(true)),
  past: v.array(PlaySchema),
  ended: v.boolean(),
  /** The words that earlier matches have used of the class's pass through the lists. */
  used: v.optional(v.array(v.string()), []),
})
export type Classroom = v.InferOutput<typeof ClassroomSchema>
export interface ClassroomSetup {
  teams: string[]
  words: number | 'all'
  lineUp?: LineUp | undefined
}

/** What the teacher can do during a match. */
export type ClassroomCommand = 'skip' | 'end' | Pick<Award, 'team' | 'points'> | { lineUp: LineUp }

/** The words of the class's own pass. One that comes again has opened a new pass. */
function passOf({ used, past }: Pick<Classroom, 'used' | 'past'>): string[] {
  const words = [...used, ...past.flatMap((play) => listedWordOf(play) ?? [])]
  return words.reduce<string[]>((pass, word) => (pass.includes(word) ? [word] : [...pass, word]), [])
}

/** A class has its own pass through the lists, so a match leaves each player's progress alone. */
function dealWord(mode: Classroom, dealing: DealContext): Dealt<Classroom> {
  const played = passOf(mode)
  const pass = new Map(played.map((word) => [word, 'won' as const]))
  const decks = dealing.decks.map((deck) => ({ ...deck, progress: { ...NO_PROGRESS, pass } }))
  const settings = mode.isWhole ? { ...dealing.settings, difficulty: null } : dealing.settings
  const dealt = dealPlay({ ...dealing, decks, settings }, { avoid: played.slice(-1) })
  return dealt ? { mode, play: dealt.play, effects: dealt.effects } : UNCHANGED
}

function start(
  { teams, words, lineUp }: ClassroomSetup,
  dealing: DealContext,
  earlier?: Game<Classroom>,
): Dealt<Classroom> {
  const seen = earlier?.play?.round.moves.length ? [earlier.play] : []
  const used = earlier ? passOf({ ...earlier.mode, past: [...earlier.mode.past, ...seen] }) : []
  const length =
    words === 'all'
      ? { words: countMixed(dealing.decks.map(({ list }) => list)), isWhole: true as const, used: [] }
      : { words, used }
  return dealWord(
    { kind: 'classroom', teams, past: [], ended: false, ...length, ...(lineUp && { lineUp }) },
    dealing,
  )
}

/** The set-up that gives another match like this one. */
export const setupOf = ({ teams, words, isWhole, lineUp }: Classroom): ClassroomSetup => ({
  teams,
  lineUp,
  words: isWhole ? 'all' : words,
})

/** How many words are to be finished. With all the words, there is none to take the place of one that is skipped. */
export const lengthOf = ({ words, isWhole, past }: Classroom): number =>
  isWhole ? words - past.filter(isOpen).length : words

/** Whether the round in hand is the last of the match. Skipped words do not count. */
export const isLastWord = (mode: Classroom): boolean =>
  mode.past.filter((play) => !isOpen(play)).length + 1 >= lengthOf(mode)

/** Goes on from a word, finished or not. Points that it has earned stay. */
function goOn({ mode, play }: Game<Classroom>, dealing: DealContext): Dealt<Classroom> {
  if (play && (mode.isWhole || !isOpen(play)) && isLastWord(mode))
    return { mode: { ...mode, ended: true }, play }
  return dealWord({ ...mode, past: play ? [...mode.past, play] : mode.past }, dealing)
}

/** Takes back the last thing done: ending the match, a point given or taken, a move, or going on to this word. */
function undo({ mode, play }: Game<Classroom>): Game<Classroom> | undefined {
  if (mode.ended) return { mode: { ...mode, ended: false }, play }
  const award = mode.awards?.at(-1)
  if (award?.words === mode.past.length && award.moves === play?.round.moves.length)
    return { mode: { ...mode, awards: mode.awards?.slice(0, -1) }, play }
  if (play?.round.moves.length) {
    const secondsLeft = play.secondsLeft === 0 ? null : play.secondsLeft
    return { mode, play: { ...play, secondsLeft, round: withoutLastMove(play.round) } }
  }
  const previous = mode.past.at(-1)
  return previous && { mode: { ...mode, past: mode.past.slice(0, -1) }, play: previous }
}

/** A team with no points has none to lose. */
function award({ mode, play }: Game<Classroom>, given: Pick<Award, 'team' | 'points'>): Dealt<Classroom> {
  const points = play ? standingsOf(mode, play.round).points[given.team] : undefined
  if (!play || points === undefined || points + given.points < 0) return UNCHANGED
  const when = { words: mode.past.length, moves: play.round.moves.length }
  return { mode: { ...mode, awards: [...(mode.awards ?? []), { ...given, ...when }] }, play }
}

/** The words that a match has finished, as their list has them. One that was skipped or left open is not given away. */
export function recapOf({ mode, play }: Game<Classroom>): SetWord[] {
  return [...mode.past, ...(play ? [play] : [])].flatMap((each) => {
    const entry = listedEntryOf(each)
    if (!entry || !each.list || isOpen(each)) return []
    const { language } = each.reversed ?? each.round.rules
    return { listId: each.list.id, entry, language, isWon: statusOf(each.round).outcome === 'won' }
  })
}

/** Teams take turns on one screen. */
export const classroom: ModeDefinition<Classroom, ClassroomSetup, ClassroomCommand> = {
  ...ALONE,
  isMatch: true,
  isFullScreen: true,
  followsLists: true,
  schema: ClassroomSchema,
  placeOf: () => 'classroom',
  keeps: ({ mode, play }) =>
    mode.past.length > 0 || mode.awards?.length || play?.round.moves.length ? 'for-now' : 'no',
  counts: () => 'nothing',
  renamed: (mode, rename) => ({ ...mode, teams: mode.teams.map(rename) }),
  isOver: ({ ended }) => ended,
  start,
  next: (game, dealing) => (game.mode.ended ? start(setupOf(game.mode), dealing, game) : goOn(game, dealing)),
  redeal: ({ mode }, dealing) => dealWord(mode, dealing),
  followLists: ({ mode, play }, dealing) =>
    play && isOpen(play) && !mode.ended && !isHalfPlayed(play) && !isStillListed(play, dealing)
      ? dealWord(mode, dealing)
      : UNCHANGED,
  undo,
  command(game, command, dealing) {
    if (game.mode.ended) return UNCHANGED
    if (typeof command === 'object')
      return 'lineUp' in command ? { ...game, mode: { ...game.mode, ...command } } : award(game, command)
    if (command === 'end') return { ...game, mode: { ...game.mode, ended: true } }
    return isOpen(game.play) ? goOn(game, dealing) : UNCHANGED
  },
}
