import type { Answers, Question, Reply, Request, Setup } from './protocol'

export interface Thread {
  ask<Asked extends Question>(question: Asked, setup: Setup): Promise<Answers[Asked['kind']]>
  stop(): void
}

const areSame = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index])

const partsOf = ({ spelling, dictionary, lists, remembered, hasForms }: Setup): unknown[] => [
  hasForms,
  spelling.language,
  spelling.accents,
  dictionary,
  ...lists,
  ...remembered,
]

/** Starts the guesser's own thread. Lists cross to it only when they differ from those of the last question. */
export function startThread(): Thread {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  const waiting: ((reply: Reply) => void)[] = []
  let sent: unknown[] = []
  let failure: Reply | undefined
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => waiting.shift()?.(data))
  worker.addEventListener('error', () => {
    failure = { error: new Error('The guesser could not be started') }
    for (const settle of waiting.splice(0)) settle(failure)
  })

  function send(question: Question, setup: Setup): Promise<Reply> {
    const parts = partsOf(setup)
    worker.postMessage({ question, setup: areSame(parts, sent) ? undefined : setup } satisfies Request)
    sent = parts
    return new Promise((settle) => waiting.push(settle))
  }

  async function ask<Asked extends Question>(question: Asked, setup: Setup) {
    const reply = failure ?? (await send(question, setup))
    if ('error' in reply) throw reply.error
    return reply.answer as Answers[Asked['kind']]
  }

  return { ask, stop: () => worker.terminate() }
}
