/** Time for a frame that the page has drawn to reach the screen. */
const FRAME_MS = 16

/** Runs a task once the next frame is on screen. A hidden window has no frames. */
export function afterPaint(task: () => void): void {
  if (document.hidden) setTimeout(task)
  else requestAnimationFrame(() => setTimeout(task, FRAME_MS))
}

/** Runs a task once the page has first been seen. That frame takes much longer than any other to reach the screen. */
export function afterFirstPaint(task: () => void): void {
  if (document.hidden) return void setTimeout(task)
  new PerformanceObserver((seen, observer) => {
    if (seen.getEntriesByName('first-contentful-paint').length === 0) return
    observer.disconnect()
    afterPaint(task)
  }).observe({ type: 'paint', buffered: true })
}
