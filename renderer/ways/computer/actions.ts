import type { ComputerCommand } from '../../../shared/ways/computer'
import { useSession } from '../../session/store'

/** Tells the computer something that is not an answer. */
export const tell = (command: ComputerCommand): Promise<void> =>
  useSession().dispatch({ kind: 'command', way: 'computer', command })
