import { randomBelow, type Random } from '../../../../../shared/game/random'
import type { Input } from '../../../../../shared/game/rounds/round-kind'
import { secretOf } from '../../../../../shared/game/rounds/rounds'
import type { Action } from '../../../../../shared/game/session/actions'
import { isPlaying, waitingMatches, type Session } from '../../../../../shared/game/session/session'
import { MODE_KINDS, type ModeKind } from '../../../../../shared/modes/modes'

const secretFor = (word: string) => ({
  entry: { word, clue: 'A clue' },
  source: { language: 'en', accents: 'relaxed', letters: [] },
})

/** Work starts from the log, and is tried in its own tests. */
export const CHOSEN_KINDS = MODE_KINDS.filter((kind) => kind !== 'work')

/** What a mode is started with and can be told. One that needs neither is played without a row. */
export const SCRIPTS: Partial<Record<ModeKind, { setups?: unknown[]; commands?: unknown[] }>> = {
  solo: { commands: ['play-missed'] },
  practice: { commands: ['go-on'] },
  spelling: {
    setups: [undefined, undefined, undefined, 'test', 'test', 'dictation'],
    commands: ['back', 'restart', ...Array(4).fill('play-missed'), ...Array(10).fill('forward')],
  },
  duel: { setups: [{ names: ['Ana', 'Ben'] }], commands: ['tea', 'café au lait'].map(secretFor) },
  classroom: { setups: [{ teams: ['Red', 'Blue', 'Green'], words: 3 }], commands: ['skip', 'skip', 'end'] },
  computer: {
    commands: [
      ...['___', '___', '___', '_ _'].map((shape) => ({ kind: 'begin', shape, language: 'en' })),
      ...['a', 'b'].map((key) => ({ kind: 'take-back', key })),
      ...['tell', 'confirm', 'remember', 'forget'].map((kind) => ({ kind, word: 'cab', language: 'en' })),
      { kind: 'abandon' },
    ],
  },
}

const OPENINGS = [
  ['pets'],
  ['fruit'],
  ['rhymes'],
  ['rhymes'],
  ['pets', 'rhymes'],
  ['rhymes', 'pets'],
  ['fruit', 'pets'],
]

/** One of these, at random. */
export const oneOf = <Item>(items: readonly Item[], random: Random): Item =>
  items[randomBelow(items.length, random)] as Item

function randomInput({ play }: Session, random: Random): Input {
  const secret = (play && secretOf(play.round)) ?? 'x'
  const right: Input = { kind: 'letter', text: oneOf([...secret], random) }
  const any: Input = { kind: 'letter', text: oneOf([...'abetzqÉж7'], random) }
  const rare: Input[] = [
    { kind: 'word', text: secret },
    { kind: 'word', text: oneOf(['cat', 'pet', '?'], random) },
    { kind: 'places', key: oneOf([...'abcdefghij'], random), places: oneOf([[], [0], [1, 2]], random) },
    { kind: oneOf(['give-up', 'give-up', 'show-clue'] as const, random) },
  ]
  if (play?.round.kind === 'asked' && random() < 0.9) {
    const places = oneOf([[], [], [], [], [], [], [0], [2], [1, 2]], random)
    return { kind: 'places', key: oneOf([...'abcdefghijklmnop'], random), places }
  }
  if (play?.round.kind === 'typed' && random() < 0.8) return oneOf(rare.toSpliced(2, 1), random)
  return oneOf<Input>(
    [right, { kind: 'hint' }, { kind: 'hint' }, any, oneOf(rare, random), oneOf(rare, random)],
    random,
  )
}

function randomChange(session: Session, random: Random, favourite: ModeKind): Action {
  const kind = random() < 0.6 ? favourite : oneOf(CHOSEN_KINDS, random)
  const start = {
    kind: 'start',
    choice: { kind, setup: oneOf(SCRIPTS[kind]?.setups ?? [], random) },
  } as Action
  const listIds = oneOf(OPENINGS, random)
  const id = oneOf(waitingMatches(session), random)?.id ?? 'none'
  return oneOf<Action>(
    [
      start,
      { ...start, listIds: ['rhymes'] } as Action,
      { ...start, listIds } as Action,
      { kind: 'open-lists', listIds },
      { kind: 'take-up', id },
    ],
    random,
  )
}

/** Anything that a player could do, sensible or not, weighted so that rounds and matches come to an end. */
export function randomAction(session: Session, random: Random, favourite: ModeKind): Action {
  const mode = session.mode.kind
  const command = oneOf(SCRIPTS[mode]?.commands ?? [], random)
  const told = { kind: 'command', mode, command } as Action
  const chance = random()
  if (chance < 0.08) return randomChange(session, random, favourite)
  if (chance < 0.14) return { kind: 'undo' }
  if (chance < 0.17) return told
  if (chance < 0.19) return { kind: 'pause', isOn: random() < 0.5 }
  if (chance < 0.29) return { kind: oneOf(['tick', 'tick', 'tick', 'wake', 'next'] as const, random) }
  if (chance < 0.33 || isPlaying(session)) return { kind: 'input', input: randomInput(session, random) }
  return chance < 0.55 ? told : { kind: 'next' }
}
