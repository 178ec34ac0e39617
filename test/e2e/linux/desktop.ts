import { execFileSync } from 'node:child_process'
import { expect, type Game } from '../game'

export const xdotool = (...args: string[]) =>
  execFileSync('xdotool', args, { encoding: 'utf8', timeout: 20_000 }).trim()

const activeTitle = () => {
  try {
    return xdotool('getactivewindow', 'getwindowname')
  } catch {
    return '' // Between two windows, none is active.
  }
}

/** Waits until real key presses would reach the game. */
export async function focusGame(game: Game) {
  await expect.poll(activeTitle).toMatch(/Hangman$/)
  await expect
    .poll(() => game.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFocused()))
    .toBe(true)
}

/** Answers a GTK file dialog with real key presses. It may ignore them while it is still filling in. */
export async function answerDialog(title: string, path: string, accept = 'alt+o') {
  await expect.poll(activeTitle, { timeout: 20_000 }).toBe(title)
  await expect(async () => {
    if (activeTitle() === title) {
      xdotool('key', 'ctrl+l', 'ctrl+a', 'type', '--delay', '15', path)
      xdotool('sleep', '0.4', 'key', 'Delete', 'key', accept)
    }
    await expect.poll(activeTitle, { timeout: 4000 }).not.toBe(title)
  }).toPass({ timeout: 30_000 })
}

/** Presses real keys in a GTK dialog, until it closes. */
export async function pressInDialog(title: string, ...keys: string[]) {
  await expect.poll(activeTitle, { timeout: 20_000 }).toBe(title)
  await expect(async () => {
    if (activeTitle() === title) xdotool('key', '--delay', '300', ...keys)
    await expect.poll(activeTitle, { timeout: 4000 }).not.toBe(title)
  }).toPass({ timeout: 30_000 })
}
