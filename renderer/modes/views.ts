import type { Component } from 'vue'
import type { Choice, Mode, ModeKind, ModeOf } from '../../shared/modes/modes'
import type { ModeView } from '../play/mode-view'
import { classroom } from './classroom/view'
import { computer } from './computer/view'
import { daily } from './daily/view'
import { duel } from './duel/view'
import { evil } from './evil/view'
import { solo } from './pass/view'
import { practice } from './practice/view'
import { spelling } from './spelling/view'
import { work } from './work/view'

/** A mode that cannot start without answers must have a form that asks for them. */
type SetupOf<Kind> = { kind: Kind } extends Choice ? unknown : { setup: Component }

/** How every mode looks. */
const VIEWS: { [Kind in ModeKind]: ModeView<ModeOf<Kind>> & SetupOf<Kind> } = {
  solo,
  practice,
  spelling,
  duel,
  classroom,
  evil,
  daily,
  computer,
  work,
}

/** The headings in the dialog of modes. */
export const GROUPS = ['alone', 'together', 'learning'] as const
type Group = (typeof GROUPS)[number]

/** The heading that each mode stands under, in the order in which they are offered. */
const GROUP_OF: Record<ModeKind, Group> = {
  solo: 'alone',
  daily: 'alone',
  evil: 'alone',
  computer: 'alone',
  duel: 'together',
  classroom: 'together',
  practice: 'learning',
  spelling: 'learning',
  work: 'learning',
}

/** The modes on offer under a heading. */
export const kindsIn = (group: Group): ModeKind[] =>
  (Object.keys(GROUP_OF) as ModeKind[]).filter((kind) => GROUP_OF[kind] === group)

/** The view of a mode. It is only ever handed a mode of its own kind. */
export const viewOfMode = ({ kind }: { kind: ModeKind }): ModeView<Mode> => VIEWS[kind] as ModeView<Mode>
