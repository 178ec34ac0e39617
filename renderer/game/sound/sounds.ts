import type { SoundName } from '../../../shared/game/session/effects'
import { afterPaint } from '../../ui/shell/after-paint'
import { TUNES, type Note } from './tunes'

export interface Sounds {
  /** Returns at once. The sound starts after the next paint. */
  play(name: SoundName): void
}

const ATTACK = 0.008
const SILENT = 0.0001
/** Milliseconds of silence, for the speakers to finish, before the audio thread is put to rest. */
const REST_AFTER = 300

/** Sounds a note like a soft mallet on wood: a quick rise and a long fade. */
function strike(context: AudioContext, { hertz, start, length, volume }: Note): void {
  const at = context.currentTime + start
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz })
  const loudness = new GainNode(context, { gain: 0 })
  loudness.gain.setValueAtTime(0, at)
  loudness.gain.linearRampToValueAtTime(volume, at + ATTACK)
  loudness.gain.exponentialRampToValueAtTime(SILENT, at + length)
  tone.connect(loudness).connect(context.destination)
  tone.onended = () => loudness.disconnect()
  tone.start(at)
  tone.stop(at + length)
}

/** The game's sounds. The audio device is opened for the first one, and suspended whenever all is silent. */
export function createSounds(): Sounds {
  let context: AudioContext | undefined
  let sounding = 0

  // Without a working audio device the game goes on in silence, so failures are dropped.
  async function sound(notes: readonly Note[]): Promise<void> {
    const audio = (context ??= new AudioContext())
    const seconds = Math.max(...notes.map(({ start, length }) => start + length))
    sounding++
    try {
      await audio.resume()
      for (const note of notes) strike(audio, note)
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000 + REST_AFTER))
    } finally {
      if (--sounding === 0) await audio.suspend()
    }
  }

  return { play: (name) => afterPaint(() => void sound(TUNES[name]).catch(() => undefined)) }
}
