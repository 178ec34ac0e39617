import type { SpellingCommand, Task } from '../../../shared/modes/spelling/spelling'
import { useSession } from '../../game/store'

/** Goes to a test, a dictation or, with neither, back to learning. The one that is left waits. */
export const startTask = (setup?: Task): Promise<void> =>
  useSession().dispatch({ kind: 'start', choice: { kind: 'spelling', setup } })

/** Gives Spelling a command. */
export const sendCommand = (command: SpellingCommand): Promise<void> =>
  useSession().dispatch({ kind: 'command', mode: 'spelling', command })
