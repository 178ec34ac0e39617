import { jamoOf } from '../../shared/letters/writing/hangul'

type Modifiers = Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'>

/** AltGr and the Mac's Option key type letters. Ctrl, Cmd and Alt make shortcuts. */
export const isShortcut = (event: Modifiers, isMac: boolean): boolean =>
  event.metaKey || (!event.getModifierState('AltGraph') && (event.ctrlKey || (event.altKey && !isMac)))

/** Whether a key starts or goes on with text. Space is left to the button that has the focus. */
export const typesText = (key: string): boolean =>
  key !== ' ' && (!/^[A-Z]\w+$/.test(key) || key === 'Dead' || key === 'Process')

/**
 * The Korean keys to guess when an input method's text changes. A consonant that it carries over into the next
 * syllable has been guessed already, so only the last key can be a repeat.
 */
export function jamoTyped(before: string, now: string, guessed: ReadonlySet<string>): string[] {
  const old = jamoOf(before)
  const keys = jamoOf(now)
  const first = keys.findIndex((key, at) => key !== old[at])
  const fresh = first < 0 ? [] : keys.slice(first)
  return fresh.filter((key, at) => at === fresh.length - 1 || !guessed.has(key))
}
