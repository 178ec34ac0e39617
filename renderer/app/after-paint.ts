import { shallowRef, watch, type Ref } from 'vue'

/** A timer set in an animation frame fires once that frame is painted. A hidden window has no frames. */
export function afterPaint(task: () => void): void {
  if (document.hidden) setTimeout(task)
  else requestAnimationFrame(() => setTimeout(task))
}

/** A value that follows its source one frame late, so that drawing it does not hold up a typed letter. */
export function lagging<Value>(source: () => Value): Readonly<Ref<Value>> {
  const late = shallowRef(source())
  watch(source, () => afterPaint(() => (late.value = source())))
  return late
}
