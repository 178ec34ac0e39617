import { SHORTCUTS, type Command } from '../../../shared/ipc/commands'
import { useMessages } from './settings'
import { useSystem } from './system'

/** Gives a function that names the keys of a command's shortcut, for this system and language. */
export function useShortcutKeys(): (command: Command) => string[] {
  const system = useSystem()
  const t = useMessages()
  return (command) => {
    const { control, shift, enter } = t.value.app.keys
    const names: Record<string, string> = {
      CmdOrCtrl: system.isMac ? '⌘' : control,
      Shift: shift,
      Enter: enter,
    }
    return SHORTCUTS[command]?.split('+').map((key) => names[key] ?? key) ?? []
  }
}
