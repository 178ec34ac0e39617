import { expect } from 'vitest'
import { outputOf } from '../../../scripts/setup/commands.mjs'

/** Runs xdotool on the tests' display. */
export const xdotool = (...args: string[]) =>
  outputOf(['xdotool', ...args], { env: { ...process.env, LC_ALL: 'C.UTF-8' } }).trim()

/** Waits for the one window whose whole title fits a pattern, gives it the keyboard, and returns its id. */
export async function focusWindow(title: string) {
  const find = () => xdotool('search', '--onlyvisible', '--name', `^${title}$`)
  await expect.poll(find, { message: `a window titled ${title}` }).toMatch(/^\d+$/)
  const id = find()
  xdotool('windowactivate', '--sync', id)
  return id
}

/** Closes a window as its user would. */
export async function closeWindow(title: string) {
  await focusWindow(title)
  xdotool('key', 'alt+F4')
}
