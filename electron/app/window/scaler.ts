import type { Page } from './page'

/** A page that is lost twice over one picture may have been brought down by it. */
const MOST_TRIES = 2

interface Job {
  bytes: Uint8Array
  tries: number
  resolve: (scaled: Uint8Array | undefined) => void
}

/** Has the page scale pictures, so that no stranger's picture is decoded outside the sandbox. */
export class Scaler {
  readonly #jobs = new Map<number, Job>()
  #tickets = 0

  constructor(private readonly page: Page) {
    page.onLost(() => [...this.#jobs.keys()].forEach((ticket) => this.#send(ticket)))
  }

  /** A picture as it is stored, or nothing if it cannot be decoded. */
  scale(bytes: Uint8Array): Promise<Uint8Array | undefined> {
    return new Promise((resolve) => {
      this.#jobs.set(++this.#tickets, { bytes, tries: 0, resolve })
      this.#send(this.#tickets)
    })
  }

  answer(ticket: number, scaled: Uint8Array | undefined): void {
    this.#jobs.get(ticket)?.resolve(scaled)
    this.#jobs.delete(ticket)
  }

  #send(ticket: number): void {
    const job = this.#jobs.get(ticket)
    if (job && job.tries++ < MOST_TRIES) this.page.send({ kind: 'scale', ticket, bytes: job.bytes })
    else this.answer(ticket, undefined)
  }
}
