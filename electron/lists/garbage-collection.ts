import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import type { Piece } from '../../shared/lists/pieces'

/**
 * Below this size, reading fast matters more than the memory that it takes. Above it, these two keep a file near the
 * size limit within the memory target of `test/bench/near-limit.mjs`, which a CSV file misses by a quarter without them.
 */
const LARGE_BYTES = 24 * 2 ** 20

/**
 * Keeps the room for new objects in this thread as small as it is, which saves 38 MiB in `test/bench/memory.mjs`. A
 * thread that reads a list then has to start with its full room, or it would be slow.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1 --min-semi-space-size=16')
}

/** Before a large file is read, has garbage collected sooner. Left alone, V8 lets a heap grow up to fourfold first. */
export function collectSoonerFor(bytes: number): void {
  if (bytes >= LARGE_BYTES) setFlagsFromString('--heap-growing-percent=40')
}

/** Before a large list is copied to another thread, frees what reading it left behind, so that the copies fit there. */
export function collectBeforeCopying({ text, starts }: Piece): void {
  if (text.length + starts.byteLength < LARGE_BYTES) return
  setFlagsFromString('--expose-gc')
  runInNewContext('gc()')
}
