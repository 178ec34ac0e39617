import { useMedia } from './store'

/** Plays a recording to its end, or until it is stopped. Tells whether it could be played. */
export async function playSound(sound: string, signal: AbortSignal): Promise<boolean> {
  const media = useMedia()
  const blob = await media.load('sound', sound)
  if (!blob || signal.aborted) return blob !== undefined
  const audio = new Audio(URL.createObjectURL(blob))
  const isPlayed = await new Promise<boolean>((resolve) => {
    audio.onended = () => resolve(true)
    audio.onerror = () => resolve(false)
    signal.addEventListener('abort', () => resolve(true))
    audio.play().catch(() => resolve(false))
  })
  URL.revokeObjectURL(audio.src)
  // This lets go of the speakers.
  audio.removeAttribute('src')
  audio.load()
  if (!isPlayed) media.broken.add(sound)
  return isPlayed
}
