import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test as base } from '../game'

const SOCKET = 'wayland-test'

/** The variables of a Wayland session with no X server, on a headless compositor of the test's own. */
const test = base.extend<{ wayland: Record<string, string> }>({
  wayland: async ({ game }, use) => {
    const home = { XDG_RUNTIME_DIR: game.folder }
    const args = ['--backend=headless-backend.so', '--no-config', '--idle-time=0', '--use-pixman']
    const weston = spawn('weston', [...args, `--socket=${SOCKET}`, '--width=1366', '--height=768'], {
      env: { ...home, PATH: process.env.PATH },
      stdio: 'ignore',
    })
    const ended = once(weston, 'exit')
    try {
      await expect.poll(() => existsSync(join(game.folder, SOCKET))).toBe(true)
      await use({
        ...home,
        WAYLAND_DISPLAY: SOCKET,
        XDG_SESSION_TYPE: 'wayland',
        GDK_BACKEND: 'wayland',
        DISPLAY: '',
      })
      await game.app.close()
    } finally {
      weston.kill()
      await ended
    }
  },
})

test('on Wayland a round is played, and full screen comes and goes', async ({ game, wayland }) => {
  const shown = () =>
    game.app.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      return { isFull: window.isFullScreen(), hasMenu: window.isMenuBarVisible() }
    })
  await game.start([game.file('Pets.txt', 'cat')], { env: wayland })
  await game.click('C')
  await game.type('at')
  await expect(game.verdict).toHaveText('You win!')
  await game.page.evaluate(() => window.hangman.setFullScreen(true))
  await expect.poll(() => game.page.evaluate(() => [innerWidth, innerHeight])).toEqual([1366, 768])
  expect(await shown()).toEqual({ isFull: true, hasMenu: false })
  await game.press('Escape')
  await expect.poll(shown).toEqual({ isFull: false, hasMenu: true })
})
