import { execFileSync } from 'node:child_process'
import { expect, sharedTest, test } from '../game'
import { focusGame, xdotool } from './desktop'

const useLayout = (layout: string) => execFileSync('setxkbmap', [layout])

// Keys are named by keycode, which is their place on the keyboard. 108 is AltGr.
const LAYOUTS = [
  {
    name: 'AZERTY with a dead key',
    layout: 'fr',
    language: 'fr',
    word: 'aêé',
    keys: ['24', '34', '26', '11'],
  },
  { name: 'QWERTZ', layout: 'de', language: 'de', word: 'zöß', keys: ['29', '47', '20'] },
  { name: 'AltGr', layout: 'pl', language: 'pl', word: 'łąka', keys: ['108+46', '108+38', '45', '38'] },
  { name: 'Cyrillic', layout: 'ru', language: 'ru', word: 'кот', keys: ['27', '44', '57'] },
]

test.afterEach(() => useLayout('us'))

for (const { name, layout, language, word, keys } of LAYOUTS)
  sharedTest(`${name} types its own letters`, async ({ game }) => {
    await game.startWith(`# language: ${language}\n# accents: strict\n${word}`)
    await focusGame(game)
    // The first real key makes X take up the test keyboard, whose layout can then be set.
    xdotool('key', 'Shift_L')
    useLayout(layout)
    xdotool('key', '--delay', '60', ...keys)
    await expect(game.text('You guessed it with 0 incorrect guesses')).toBeVisible()
  })

sharedTest('the wrong layout costs nothing', async ({ game }) => {
  await game.startWith('cat')
  await focusGame(game)
  xdotool('key', 'Shift_L')
  useLayout('ru')
  xdotool('key', '27')
  await expect(game.text(/Check your keyboard layout/)).toBeVisible()
  await expect(game.lives).toHaveText('7/7')
})

test("the interface follows the system's language", async ({ game }) => {
  await game.start([], { env: { LANGUAGE: 'de_DE:de' } })
  await expect(game.page.locator('html')).toHaveAttribute('lang', 'de')
})
