import { shallowRef, watch, type Ref } from 'vue'

/** Time for a frame that the page has drawn to reach the screen. */
const FRAME_MS = 16

/** Runs a task once the next frame is on screen. A hidden window has no frames. */
export function afterPaint(task: () => void): void {
  if (document.hidden) setTimeout(task)
  else requestAnimationFrame(() => setTimeout(task, FRAME_MS))
}

/** A value that follows its source just after each paint, so that drawing it does not hold up a typed letter. */
export function lagging<Value>(source: () => Value): Readonly<Ref<Value>> {
  const late = shallowRef(source())
  watch(source, () => afterPaint(() => (late.value = source())))
  return late
}
