import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { PATIENCE_MS, readWhenFree } from '../held-files'
import { backupOf } from '../set-aside'
import { isMissing, parseStored, type Format } from '../stored-text'

/** Why a folder must be left as it is. */
export class Unconvertible extends Error {
  constructor(readonly notice: 'cannot-read' | 'newer') {
    super(notice)
  }
}

/** Reads the files of an older format, each from its second copy if need be, and changes none. */
export class OldFiles {
  damage: 'restored' | 'set-aside' | undefined

  /** `folderOf` says where a file or folder of the top level is now. */
  constructor(private readonly folderOf: (name: string) => string) {}

  /** The value of a JSON file, if either copy is good. */
  document<Value>(path: string[], format: Format<Value>): Value | undefined {
    let isDamaged = false
    for (const copy of this.#copiesOf(path)) {
      const text = this.#text(copy)
      const stored = text === undefined ? undefined : parseStored(format, text, 'data')
      if (stored?.state === 'newer') throw new Unconvertible('newer')
      if (stored?.state === 'good' && isDamaged) this.damage ??= 'restored'
      if (stored?.state === 'good') return stored.value
      isDamaged ||= stored !== undefined
    }
    if (isDamaged) this.damage = 'set-aside'
    return undefined
  }

  /** The good lines of both copies of a history. Of two with one id, the later counts. */
  lines<Value extends { id: string }>(path: string[], format: Format<Value>): Value[] {
    const byId = new Map<string, Value>()
    const texts = new Set(this.#copiesOf(path).map((copy) => this.#text(copy) ?? ''))
    for (const text of [...texts].reverse())
      for (const line of text.split('\n').filter((each) => each.trim() !== '')) {
        const stored = parseStored(format, line)
        if (stored.state === 'newer') throw new Unconvertible('newer')
        if (stored.state === 'good') byId.set(stored.value.id, stored.value)
        else this.damage ??= texts.size > 1 ? 'restored' : 'set-aside'
      }
    return [...byId.values()]
  }

  /** What a folder holds. */
  namesIn(path: string[]): string[] {
    try {
      return readdirSync(this.#locate(path))
    } catch (error) {
      if (isMissing(error)) return []
      throw new Unconvertible('cannot-read')
    }
  }

  #locate(path: string[]): string {
    return join(this.folderOf(path[0] ?? ''), ...path)
  }

  #copiesOf(path: string[]): string[] {
    return [path, path.with(-1, backupOf(path.at(-1) ?? ''))].map((each) => this.#locate(each))
  }

  #text(path: string): string | undefined {
    const read = readWhenFree(path, PATIENCE_MS.long)
    if (read.state === 'unread') throw new Unconvertible('cannot-read')
    return read.state === 'read' ? read.text : undefined
  }
}
