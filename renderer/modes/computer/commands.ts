import type { ComputerCommand } from '../../../shared/modes/computer/computer'
import { useSession } from '../../game/store'

/** Tells the computer something that is not an answer. */
export const tell = (command: ComputerCommand): Promise<void> =>
  useSession().dispatch({ kind: 'command', mode: 'computer', command })
