import { createInterface, type Interface } from 'node:readline'
import { printable } from './printable'

/** Where the game writes and reads. All text passes through `printable` on its way out. */
export interface Terminal {
  print(lines: readonly string[]): void
  /** The next line of input, or nothing once input has ended. */
  ask(prompt: string): Promise<string | undefined>
  /** Lets go of the input, so that the process can end. */
  close(): void
}

type Input = NodeJS.ReadableStream & { isTTY?: boolean }

/**
 * A terminal on two streams. Input is left alone until the first question. A real terminal stays in its
 * own line mode, so editing, Ctrl+C and Ctrl+D work as they do everywhere else.
 */
export function openTerminal(
  input: Input = process.stdin,
  output: { write(text: string): unknown } = process.stdout,
): Terminal {
  let reader: Interface | undefined
  let lines: AsyncIterator<string, undefined> | undefined
  const print: Terminal['print'] = (texts) => {
    output.write(texts.map((text) => `${printable(text)}\n`).join(''))
  }
  return {
    print,
    async ask(prompt) {
      reader ??= createInterface({ input, terminal: false, crlfDelay: Infinity })
      lines ??= reader[Symbol.asyncIterator]()
      output.write(printable(prompt))
      const { value: line } = await lines.next()
      if (line === undefined || !input.isTTY) print([line ?? ''])
      return line
    },
    close: () => reader?.close(),
  }
}

/** Runs a task on the given terminal, or on standard input and output for as long as it takes. */
export async function withTerminal<Value>(
  given: Terminal | undefined,
  task: (terminal: Terminal) => Promise<Value>,
): Promise<Value> {
  const terminal = given ?? openTerminal()
  try {
    return await task(terminal)
  } finally {
    if (!given) terminal.close()
  }
}
