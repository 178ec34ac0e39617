import type { Component } from 'vue'
import type { Choice, Mode, ModeKind, ModeOf } from '../../shared/ways/ways'
import type { WayView } from '../game/way-view'
import { classroom } from './classroom/view'
import { daily } from './daily/view'
import { duel } from './duel/view'
import { evil } from './evil/view'
import { practice, solo } from './pass/view'
import { spelling } from './spelling/view'

/** A way that cannot start without answers must have a form that asks for them. */
type SetupOf<Kind> = { kind: Kind } extends Choice ? unknown : { setup: Component }

/** How every way to play looks, in the order in which they are offered. */
const VIEWS: { [Kind in ModeKind]: WayView<ModeOf<Kind>> & SetupOf<Kind> } = {
  solo,
  practice,
  spelling,
  duel,
  classroom,
  evil,
  daily,
}

/** The ways on offer. */
export const KINDS = Object.keys(VIEWS) as ModeKind[]

/** The view of a way to play. It is only ever handed a mode of its own kind. */
export const viewOfWay = ({ kind }: { kind: ModeKind }): WayView<Mode> => VIEWS[kind] as WayView<Mode>
