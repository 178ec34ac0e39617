/** Lets the up and down arrows move through an open drop-down menu, from its button or from an item. */
export function moveInOpenMenu(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  const items = [...document.querySelectorAll<HTMLElement>(':popover-open button')]
  if (!step || items.length === 0) return
  event.preventDefault()
  const current = items.findIndex((item) => item === document.activeElement)
  items.at(current < 0 ? Math.min(step, 0) : (current + step) % items.length)?.focus()
}
