import { setFlagsFromString } from 'node:v8'

/** Below this size, reading fast matters more than the memory that it takes. */
const LARGE_BYTES = 24 * 2 ** 20

/** Before a large file is read, has garbage collected sooner. Left alone, V8 lets a heap grow up to fourfold first. */
export function beThriftyFor(bytes: number): void {
  if (bytes >= LARGE_BYTES) setFlagsFromString('--heap-growing-percent=40')
}
