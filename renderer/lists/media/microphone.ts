import {
  hasFinishedSpeaking,
  loudnessOf,
  makeWav,
  MOST_RECORDING_SECONDS,
  RECORDING_RATE,
  STRETCH_SECONDS,
  trimmed,
} from '../../../shared/lists/media/recording'
import { fail, ok, type Result } from '../../../shared/result'
import { bridge } from '../../bridge'

export type RecordingProblem = 'missing' | 'refused' | 'busy' | 'silent'

interface Listening {
  /** Ends the recording before the speaker's pause does. */
  signal: AbortSignal
  /** Called with the loudness, from when the microphone is live. */
  onLevel: (level: number) => void
}

/** The filters that suit a call cut off a word's soft sounds. */
const AS_IT_IS = { echoCancellation: false, noiseSuppression: false, autoGainControl: false }

function problemOf(error: unknown): RecordingProblem {
  const name = error instanceof Error ? error.name : ''
  return name === 'NotFoundError' ? 'missing' : name === 'NotAllowedError' ? 'refused' : 'busy'
}

/** Resolves when the speaker has finished, or the time is up. */
async function untilFinished(stream: MediaStream, { signal, onLevel }: Listening): Promise<void> {
  const context = new AudioContext()
  const analyser = new AnalyserNode(context, { fftSize: 1024 })
  context.createMediaStreamSource(stream).connect(analyser)
  const samples = new Float32Array(analyser.fftSize)
  const levels: number[] = []
  const start = performance.now()
  const seconds = (): number => (performance.now() - start) / 1000
  while (
    stream.active &&
    !signal.aborted &&
    seconds() < MOST_RECORDING_SECONDS &&
    !hasFinishedSpeaking(levels)
  ) {
    await new Promise((resolve) => setTimeout(resolve, STRETCH_SECONDS * 1000))
    analyser.getFloatTimeDomainData(samples)
    const level = loudnessOf(samples)
    // A busy computer wakes this loop late, and the levels must still keep time.
    while (levels.length < seconds() / STRETCH_SECONDS) levels.push(level)
    onLevel(level)
  }
  void context.close()
}

/** The microphone is held for no longer than this takes. */
async function capture(listening: Listening): Promise<Blob> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: AS_IT_IS })
  try {
    const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 128_000 })
    const recorded = new Promise<Blob>((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)))
    recorder.start()
    await untilFinished(stream, listening)
    recorder.stop()
    return recorded
  } finally {
    for (const track of stream.getTracks()) track.stop()
  }
}

/** Records one word, and gives it as a WAV file without the silence around it. */
export async function recordWord(
  listening: Listening,
): Promise<Result<Uint8Array<ArrayBuffer>, RecordingProblem>> {
  if (!(await bridge.askForMicrophone())) return fail('refused')
  const captured = await capture(listening).catch(problemOf)
  if (typeof captured === 'string') return fail(captured)
  const decoder = new OfflineAudioContext(1, 1, RECORDING_RATE)
  // A recording that was stopped at once holds nothing to decode.
  const audio = await decoder.decodeAudioData(await captured.arrayBuffer()).catch(() => undefined)
  const speech = audio && trimmed(mixed(audio))
  return speech ? ok(makeWav(speech)) : fail('silent')
}

/** Some microphones fill only one of two channels. */
function mixed(audio: AudioBuffer): Float32Array {
  const left = audio.getChannelData(0)
  const right = audio.getChannelData(Math.min(1, audio.numberOfChannels - 1))
  return left.map((sample, at) => (sample + (right[at] ?? 0)) / 2)
}
