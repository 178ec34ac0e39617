import { EncodingDetector } from 'chardetng-wasm/dist/chardetng_wasm.js'

/** The detector skips ASCII at once but reads the rest at 4 MB a second, so it is given two such steps of that. */
const STEP_BYTES = 32 * 1024
const TELLING_STEPS = 2

/** The encoding that Firefox's detector finds. */
export function detect(bytes: Uint8Array): string {
  const detector = EncodingDetector.new()
  for (let at = 0, steps = 0; at < bytes.length && steps < TELLING_STEPS; at += STEP_BYTES)
    if (detector.feed(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)) steps++
  const name = detector.guess(undefined, true)
  detector.free()
  return name.toLowerCase()
}
