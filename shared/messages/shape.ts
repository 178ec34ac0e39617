import type * as en from './en'

/** Every message. English sets the shape, so a translation that lacks one fails the type check. */
export type Messages = typeof en
