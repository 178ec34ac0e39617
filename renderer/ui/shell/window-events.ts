import { onScopeDispose } from 'vue'

/** Listens to the window for as long as the component that calls this is shown. */
export function onWindow<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  options?: EventListenerOptions,
): void {
  window.addEventListener(name, listener, options)
  onScopeDispose(() => window.removeEventListener(name, listener, options))
}
