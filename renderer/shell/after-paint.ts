/** Time for a frame that the page has drawn to reach the screen. */
const FRAME_MS = 16

/** Runs a task once the next frame is on screen. A hidden window has no frames. */
export function afterPaint(task: () => void): void {
  if (document.hidden) setTimeout(task)
  else requestAnimationFrame(() => setTimeout(task, FRAME_MS))
}
