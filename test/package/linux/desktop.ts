import { expect } from 'vitest'
import { outputOf } from '../../../scripts/setup/commands.mjs'

/** Runs xdotool on the tests' display. */
export const xdotool = (...args: string[]) =>
  outputOf(['xdotool', ...args], { env: { ...process.env, LC_ALL: 'C.UTF-8' } }).trim()

/** The id of the one visible window that fits a pattern. A search fails if any window closes during it. */
export async function findWindow(property: 'name' | 'class', pattern: string) {
  let id = ''
  const search = () => (id = xdotool('search', '--onlyvisible', `--${property}`, `^${pattern}$`))
  await expect.poll(search, { message: `one window with the ${property} ${pattern}` }).toMatch(/^\d+$/)
  return id
}

/** Waits for the window with a title, gives it the keyboard, and returns its id. */
export async function focusWindow(title: string) {
  const id = await findWindow('name', title)
  xdotool('windowactivate', '--sync', id)
  return id
}

/** Closes a window as its user would. */
export async function closeWindow(title: string) {
  await focusWindow(title)
  xdotool('key', 'alt+F4')
}

/** Types a path into GTK's save dialog until it closes, as it drops the keys that come before it is ready. */
export async function answerSaveDialog(title: string, path: string) {
  await focusWindow(title)
  const activeTitle = () => xdotool('getactivewindow', 'getwindowname')
  const answer = () => {
    if (activeTitle() !== title) return true
    xdotool('sleep', '1', 'key', 'ctrl+l', 'ctrl+a', 'type', '--delay', '15', path)
    xdotool('sleep', '1', 'key', 'Delete', 'key', 'alt+s', 'sleep', '1')
    return false
  }
  await expect.poll(answer).toBe(true)
}
