import { expect, sharedTest, type Game } from './game'

const PARTS =
  'header button, .turn, .scores li, .lives, .status button, .board .words, .clue, .keys, .result, .foot button'
const LONG_CLUE = `${'A small animal that sleeps all day in the sun and hunts by night. '.repeat(6)}The end.`

/** The parts of the play screen that overlap, are cut off, or lie beyond where the page can be scrolled to. */
const faults = (game: Game) =>
  game.page
    .locator(PARTS)
    .filter({ visible: true })
    .evaluateAll((parts) => {
      const frame = document.querySelector('.window').getBoundingClientRect()
      const nameOf = (part: Element) => `${part.className} “${part.textContent.slice(0, 12)}”`
      return parts.flatMap((part, index) => {
        const box = part.getBoundingClientRect()
        const covers = (other: Element) => {
          const { left, right, top, bottom } = other.getBoundingClientRect()
          return (
            Math.min(right, box.right) - Math.max(left, box.left) > 1 &&
            Math.min(bottom, box.bottom) - Math.max(top, box.top) > 1
          )
        }
        const isOut =
          box.left < frame.left - 1 ||
          box.right > frame.right + 1 ||
          box.top < frame.top - 1 ||
          box.bottom > frame.bottom + 1
        const isClipped =
          part.matches('.clue, .status button') &&
          (part.scrollHeight > part.clientHeight + 4 || part.scrollWidth > part.clientWidth + 1)
        const overlaps = parts
          .slice(index + 1)
          .filter(covers)
          .map((other) => `${nameOf(part)} meets ${nameOf(other)}`)
        return isOut || isClipped ? [`${nameOf(part)} is cut off`, ...overlaps] : overlaps
      })
    })

const scrolls = (game: Game) =>
  game.page.evaluate(() => document.documentElement.scrollHeight > innerHeight + 1)

async function expectClear(game: Game, way: string) {
  await expect(game.dialog).toHaveCount(0)
  await expect(game.page.locator('.status button')).toBeVisible()
  await expect.poll(() => faults(game), { message: way }).toEqual([])
}

/** Checks the screen in the smallest window and in a laptop's. */
async function inBothSizes(game: Game, check: (size: string) => Promise<void>) {
  for (const [width, height] of [
    [640, 480],
    [1280, 720],
  ]) {
    await game.resize(width, height)
    await check(`${width}x${height}`)
  }
}

sharedTest('at 200% zoom nothing is covered or cut off, in any way to play', async ({ game }) => {
  await game.startWith([...'bcdfghjlmnprs'].map((first) => `${first}at | It rhymes with that`).join('\n'))
  await game.set({ Timer: '300 seconds', Zoom: '200%' })
  await inBothSizes(game, async (size) => {
    await expectClear(game, `Classic, ${size}`)
    expect(await scrolls(game)).toBe(false)
  })
  for (const way of ['Practice', 'Evil', 'Daily word']) {
    await game.chooseMode(way)
    await expect(game.dialog).toHaveCount(0)
    await inBothSizes(game, (size) => expect.poll(() => faults(game), `${way}, ${size}`).toEqual([]))
  }
  await game.chooseMode('Two players')
  await game.click('Start')
  await game.page.locator('.secret-form').waitFor()
  await game.type('fox\n')
  await inBothSizes(game, (size) => expectClear(game, `Two players, ${size}`))
  // A match fills the screen, whatever size the window had.
  await game.chooseMode('Classroom')
  for (let team = 3; team <= 6; team++) await game.click('Add a team')
  await game.click('Start')
  await expectClear(game, 'Classroom')
  await game.giveUp()
  await expectClear(game, 'the end of a round')
})

sharedTest('a long clue is shown whole', async ({ game }) => {
  await game.startWith(`# format: hangman\ncat | ${LONG_CLUE}`)
  await game.resize(640, 480)
  await expect(game.page.locator('.clue')).toContainText('The end.')
  await expect.poll(() => faults(game)).toEqual([])
  expect(await scrolls(game)).toBe(false)
  await game.set({ Timer: '300 seconds', Zoom: '200%' })
  await expectClear(game, 'Classic')
})
