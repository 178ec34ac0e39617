import { letterMove } from '../../shared/game/guess'
import type { Round } from '../../shared/game/round'
import { STYLES, type StyleName } from './styles'
import { withTerminal, type Terminal } from './terminal'

/** Asks until it has one new letter. Gives nothing if input ends first, or the round is over. */
export function gamePrompt(
  round: Round,
  options: { style?: StyleName; terminal?: Terminal } = {},
): Promise<string | undefined> {
  const { prompt, refusals } = STYLES[options.style ?? 'classic']
  return withTerminal(options.terminal, async (terminal) => {
    for (;;) {
      const line = await terminal.ask(prompt)
      if (line === undefined) return undefined
      const move = letterMove(round, line)
      if (move.ok) return line.trim()
      if (move.problem === 'over') return undefined
      const remark = refusals[move.problem]
      if (remark) terminal.print([remark])
    }
  })
}

/** Asks until it has a yes or a no. The end of input is a no. */
export async function askToPlayAgain(terminal: Terminal): Promise<boolean> {
  for (;;) {
    const answer = (await terminal.ask('Play again? [y/n] '))?.trim() ?? 'no'
    if (/^y(es)?$/i.test(answer)) return true
    if (/^no?$/i.test(answer)) return false
  }
}
