import { SYSTEM, type System } from '../../app/system'

/** Node has four threads for the disk, and cannot call one back. One is always left for the app's own files. */
const MOST_AT_ONCE = 3

/** A drive that has been silent for this long counts as out of reach, until it answers. */
const PATIENCE_MS = 3000

const silence = (): Error => Object.assign(new Error('The drive does not answer'), { code: 'ETIMEDOUT' })

interface Call {
  drive: string
  run: () => Promise<void>
}

/** The way to the player's own folders, any of which may be on a share that has gone silent. One call a drive at a time. */
export class Drives {
  /** When the call that each drive is busy with began. */
  #busySince = new Map<string, number>()
  #waiting = new Set<Call>()

  constructor(private readonly system: System = SYSTEM) {}

  /** Makes a call on something in a folder, however long that takes. */
  inTurn<Value>(folder: string, call: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => this.#add(folder, () => call().then(resolve, reject)))
  }

  /** The same for a call that somebody is waiting for. It fails with `ETIMEDOUT` if the drive is silent. */
  promptly<Value>(folder: string, call: () => Promise<Value>): Promise<Value> {
    const since = this.#busySince.get(this.#driveOf(folder)) ?? Infinity
    if (performance.now() - since >= PATIENCE_MS) return Promise.reject(silence())
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#waiting.delete(added)
        reject(silence())
      }, PATIENCE_MS)
      const added = this.#add(folder, () =>
        call()
          .then(resolve, reject)
          .finally(() => clearTimeout(timer)),
      )
    })
  }

  /** Where a path does not show its drive, each folder is taken for one. */
  #driveOf(folder: string): string {
    return (this.system.drive.exec(folder)?.[0] ?? folder).toLowerCase()
  }

  #add(folder: string, run: Call['run']): Call {
    const call = { drive: this.#driveOf(folder), run }
    this.#waiting.add(call)
    this.#startWhatCan()
    return call
  }

  #startWhatCan(): void {
    for (const call of this.#waiting) {
      if (this.#busySince.size >= MOST_AT_ONCE) return
      if (this.#busySince.has(call.drive)) continue
      this.#waiting.delete(call)
      this.#busySince.set(call.drive, performance.now())
      void call.run().finally(() => {
        this.#busySince.delete(call.drive)
        this.#startWhatCan()
      })
    }
  }
}
