/** Samples a second. It keeps all that tells `s` from `f`. */
export const RECORDING_RATE = 24_000

/** A recording ends by itself after this long. */
export const MOST_RECORDING_SECONDS = 10

/** Loudness is measured over stretches of this length. */
export const STRETCH_SECONDS = 0.02

/** Anything quieter is a quiet room. */
const LEAST_SPEECH = 0.008
/** A shorter sound is the click of the key or the mouse. */
const LEAST_SPEECH_SECONDS = 0.08
const PAUSE_SECONDS = 0.9
/** What is kept before and after the speech, since a word's first and last sounds can be very soft. */
const MARGIN_SECONDS = 0.2
const PEAK = 0.9
const MOST_GAIN = 8

/** The loudness of some samples, from 0 to 1. */
export const loudnessOf = (samples: Float32Array): number =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / Math.max(1, samples.length))

/** The first stretch of speech and the one after its last. Speech stands out from the room, and is no mere click. */
function speechIn(levels: readonly number[]): { start: number; end: number } | undefined {
  // A microphone gives exact silence while it starts, which says nothing about the room.
  const sorted = levels.filter((level) => level > 0).sort((a, b) => a - b)
  const room = sorted[Math.floor(sorted.length / 10)] ?? 0
  const loudest = sorted.at(-1) ?? 0
  const threshold = Math.max(LEAST_SPEECH, loudest / 16, Math.min(room * 3, loudest / 2))
  const least = Math.round(LEAST_SPEECH_SECONDS / STRETCH_SECONDS)
  let found: { start: number; end: number } | undefined
  let run = 0
  for (const [at, level] of levels.entries()) {
    run = level > threshold ? run + 1 : 0
    if (run >= least) found = { start: found?.start ?? at + 1 - run, end: at + 1 }
  }
  return found
}

/** Whether someone has spoken and then stopped, given the loudness of each stretch so far. */
export function hasFinishedSpeaking(levels: readonly number[]): boolean {
  const speech = speechIn(levels)
  return speech !== undefined && (levels.length - speech.end) * STRETCH_SECONDS >= PAUSE_SECONDS
}

/** A recording without the silence around it, and as loud as any other. Nothing if nobody spoke. */
export function trimmed(samples: Float32Array): Float32Array | undefined {
  const step = RECORDING_RATE * STRETCH_SECONDS
  const levels = Array.from({ length: Math.ceil(samples.length / step) }, (_, at) =>
    loudnessOf(samples.subarray(at * step, (at + 1) * step)),
  )
  const speech = speechIn(levels)
  if (!speech) return undefined
  const margin = RECORDING_RATE * MARGIN_SECONDS
  const kept = samples.subarray(Math.max(0, speech.start * step - margin), speech.end * step + margin)
  const gain = Math.min(MOST_GAIN, PEAK / kept.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0))
  // A short fade at each end keeps the cut from clicking.
  return kept.map((sample, at) => sample * gain * Math.min(1, at / step, (kept.length - 1 - at) / step))
}

/** A WAV file of one channel with 16 bits a sample. */
export function makeWav(samples: Float32Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(44 + samples.length * 2)
  const view = new DataView(bytes.buffer)
  const names = { 0: 'RIFF', 8: 'WAVEfmt ', 36: 'data' }
  for (const [at, name] of Object.entries(names)) bytes.set(new TextEncoder().encode(name), Number(at))
  const longs = {
    4: bytes.length - 8,
    16: 16,
    24: RECORDING_RATE,
    28: RECORDING_RATE * 2,
    40: samples.length * 2,
  }
  for (const [at, value] of Object.entries(longs)) view.setUint32(Number(at), value, true)
  // Plain samples, one channel, two bytes for each, 16 bits.
  const shorts = { 20: 1, 22: 1, 32: 2, 34: 16 }
  for (const [at, value] of Object.entries(shorts)) view.setUint16(Number(at), value, true)
  samples.forEach((sample, at) => view.setInt16(44 + at * 2, Math.round(sample * 0x7fff), true))
  return bytes
}
