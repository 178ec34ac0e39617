import type { ComputerCommand } from '../../../shared/modes/computer/computer'
import { useSession } from '../../game/store'

/** Tells the computer something that is not an answer. */
export const sendCommand = (command: ComputerCommand): Promise<void> =>
  useSession().dispatch({ kind: 'command', mode: 'computer', command })
