// npm run test:kill [-- kills seed]: kills the real app at random moments of play and editing, and checks
// after each that every store reads and that nothing is lost but the last action. Then it kills the app
// a few more times, at a loss, at a reset, between two players, in a migration and in a restore.
import assert from 'node:assert/strict'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { chooseMenuItem, launchApp } from '../../scripts/drive/launch.mjs'
import { answersIn, playerFolder, sessionIn } from '../../scripts/drive/stored.mjs'
import { anagrams } from '../bench/tools.mjs'
import { killAtLosses, killAtResets } from './losses.mjs'
import { killAtMigrations, killAtSwitches } from './players.mjs'
import { killAtRestores } from './restores.mjs'

const [kills = 100, seed = 1] = process.argv.slice(2).map(Number)
let state = seed
const below = (limit) => (state = (state * 48271) % 2147483647) % limit

/** A fast typist's pace. */
const KEY_GAP_MS = 60
const ROUND = [...'pzlanet', 'Enter']
const LIST = [...'spelling', 'Save']

const folder = mkdtempSync(join(tmpdir(), 'hangman-kill-'))
const data = join(folder, 'data')
const words = join(folder, 'Planets.txt')
const text = (...path) => readFileSync(join(data, ...path), 'utf8')
const stored = (name) => (existsSync(join(data, name)) ? JSON.parse(text(name)).data : null)
const namesIn = (name) => (existsSync(join(data, name)) ? readdirSync(join(data, name)) : [])
const own = (name) => relative(data, join(playerFolder(data), name))
const ownLists = () => namesIn('lists').filter((name) => name.endsWith('.txt'))

/** How many actions of each kind the stores hold. Both kinds go round a fixed cycle, so this is a count. */
function actionsStored() {
  const { play } = sessionIn(data)
  const answers = answersIn(data)
  // The log is written first, so it may hold a round whose last move the session lacks.
  const isLogged = answers.at(-1)?.roundId === play.id
  const moves = isLogged ? ROUND.length - 1 : play.round.moves.length
  const rounds = answers.length - Number(isLogged)
  return {
    play: rounds * ROUND.length + moves,
    edit: ownLists().length * LIST.length + (stored('draft.json')?.text.length ?? 0),
  }
}

function checkStores() {
  const files = [...namesIn('.'), ...namesIn(own('.')).map(own)]
  assert.deepEqual(
    files.filter((name) => name.includes('damaged')),
    [],
  )
  for (const name of files.filter((name) => /\.json(\.bak)?$/.test(name)))
    assert.deepEqual(Object.keys(JSON.parse(text(name))), ['version', 'data'])
  for (const name of ownLists()) assert.match(text('lists', name), /\nspelling$/)
  const answers = answersIn(data)
  assert.equal(new Set(answers.map(({ roundId }) => roundId)).size, answers.length, 'A round is logged twice')
}

/** The next action of a kind, going by what the window shows. */
async function nextAction(running, kind) {
  const { page } = running
  if (kind === 'play') {
    const key =
      ROUND[
        await page.evaluate(() =>
          document.querySelector('.result')
            ? 7
            : document.querySelectorAll('.keys .right, .keys .wrong').length,
        )
      ]
    return async () => {
      await page.keyboard.press(key)
      // Just after a launch, the next word waits for its list to be read.
      if (key === 'Enter') await page.locator('.result').waitFor({ state: 'detached' })
    }
  }
  if (!(await page.locator('.cm-content').count())) await chooseMenuItem(running, 'newList')
  const box = page.locator('.cm-content')
  await box.waitFor()
  const typed = (await box.locator('.cm-placeholder').count()) ? '' : await box.textContent()
  const step = LIST[typed.length]
  if (step !== 'Save')
    return () =>
      page
        .locator('.cm-content')
        .press('End')
        .then(() => page.keyboard.press(step))
  return async () => {
    await page.getByRole('button', { name: 'Save', exact: true }).click()
    await page.locator('.cm-content').waitFor({ state: 'detached' })
  }
}

/** Acts until the app is killed. Gives how many actions were begun. */
async function actUntilKilled(running, kind) {
  let begun = 0
  let isKilled = false
  const closed = running.app.waitForEvent('close')
  setTimeout(
    () => {
      isKilled = true
      process.kill(-running.app.process().pid, 'SIGKILL')
    },
    50 + below(1500),
  )
  try {
    for (;;) {
      const act = await nextAction(running, kind)
      if (isKilled) break
      begun++
      await act()
      await sleep(KEY_GAP_MS)
    }
  } catch (error) {
    if (!isKilled) throw error
  }
  await closed
  return begun
}

async function start(args) {
  const running = await launchApp({ data, args })
  await running.page.waitForFunction(() => document.title.startsWith('Planets'))
  if (stored('draft.json')) await running.page.locator('.cm-content').waitFor()
  assert.equal(await running.page.locator('.warning').count(), 0, 'The app warned of damage')
  return running
}

writeFileSync(words, anagrams().join('\n'))
await (await start([words])).app.close()
const tally = { actions: 0, lastLost: 0 }
for (let kill = 1; kill <= kills; kill++) {
  const kind = stored('draft.json') || below(4) === 0 ? 'edit' : 'play'
  const before = actionsStored()
  const begun = await actUntilKilled(await start([]), kind)
  checkStores()
  const after = actionsStored()
  const lost = before[kind] + begun - after[kind]
  // Killed between saving a list and dropping its draft, the app has both.
  const hasBoth = kind === 'edit' && lost === 1 - LIST.length
  assert.ok(
    lost === 0 || lost === 1 || hasBoth,
    `Kill ${kill}: ${lost} of ${begun} actions of ${kind} were lost`,
  )
  const other = kind === 'play' ? 'edit' : 'play'
  assert.equal(after[other], before[other])
  Object.assign(tally, { actions: tally.actions + begun, lastLost: tally.lastLost + (lost === 1 ? 1 : 0) })
}
await (await start([])).app.close()
console.log(
  `${kills} kills in ${tally.actions} actions (${answersIn(data).length} rounds, ${ownLists().length} lists).`,
)
console.log(`Every store was readable. ${tally.lastLost} kills lost the last action, and none lost more.`)
const lossKills = Math.max(6, Math.round(kills / 4))
const { losses, behind } = await killAtLosses(join(folder, 'losses'), words, lossKills)
console.log(
  `${lossKills} kills at a loss: ${losses} came after it was logged, ${behind} of them before the session had it.`,
)
console.log('Every loss that was shown stood, and each counted once.')
const resets = await killAtResets(join(folder, 'losses'), Math.max(2, Math.round(kills / 10)), below)
console.log(
  `Kills at a reset: ${resets} came after it. Each was whole or not there, and Undo doubled nothing.`,
)
const playerKills = Math.max(2, Math.round(kills / 5))
const switches = await killAtSwitches(join(folder, 'players'), playerKills, below)
console.log(
  `${playerKills} kills in ${switches} switches of player. Each player's files held only their own rounds.`,
)
const cutShort = await killAtMigrations(join(folder, 'migrations'), playerKills, below)
console.log(
  `${playerKills} kills at the migration, ${cutShort} before its end. Each left the data and its copy whole.`,
)
const restoreKills = Math.max(2, Math.round(kills / 10))
const unfinished = await killAtRestores(join(folder, 'restores'), restoreKills, below)
console.log(
  `${restoreKills} kills while a backup was being added, ${unfinished} before its end. Adding it again completed each.`,
)
rmSync(folder, { recursive: true })
