type Modifiers = Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'>

/** AltGr and the Mac's Option key type letters. Ctrl, Cmd and Alt make shortcuts. */
export const isShortcut = (event: Modifiers, isMac: boolean): boolean =>
  event.metaKey || (!event.getModifierState('AltGraph') && (event.ctrlKey || (event.altKey && !isMac)))

/** Whether a key starts or goes on with text. Space is left to the button that has the focus. */
export const typesText = (key: string): boolean =>
  key !== ' ' && (!/^[A-Z]\w+$/.test(key) || key === 'Dead' || key === 'Process')
