import { strToU8, zipSync } from 'fflate'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchApp } from '../../scripts/drive/launch.mjs'
import { madeUpWords, median, ms, newFolder, row, ticksOf, times } from './tools.mjs'

const RUNS = 3
const IDLE_SECONDS = 5

function folderOf(count, ending, contents) {
  const folder = newFolder()
  for (let number = 1; number <= count; number++)
    writeFileSync(join(folder, `List ${number}.${ending}`), contents)
  return folder
}

function wordDocument(words) {
  const schemas = 'http://schemas.openxmlformats.org'
  const body = words.map((word) => `<w:p><w:r><w:t>${word}</w:t></w:r></w:p>`).join('')
  const main = `<Relationship Id="r1" Type="${schemas}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>`
  return zipSync({
    '[Content_Types].xml': strToU8(`<Types xmlns="${schemas}/package/2006/content-types"/>`),
    '_rels/.rels': strToU8(
      `<Relationships xmlns="${schemas}/package/2006/relationships">${main}</Relationships>`,
    ),
    'word/document.xml': strToU8(
      `<w:document xmlns:w="${schemas}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ),
  })
}

async function launchWith(folders) {
  const data = newFolder()
  const places = { files: {}, recent: [], folders, choices: {}, own: {}, lastFolder: null }
  writeFileSync(join(data, 'library.json'), JSON.stringify({ version: 1, data: places }))
  const running = await launchApp({ data })
  await running.page.waitForSelector('.board')
  await sleep(1500)
  return running
}

/** In the page: from a click on this button until a frame shows a card with this title. */
function timeShowing(button, title) {
  const start = performance.now()
  button.click()
  return new Promise((resolve) => {
    const isShown = () =>
      [...document.querySelectorAll('.card .title')].some((card) => card.textContent === title)
    const frame = () => requestAnimationFrame(isShown() ? () => resolve(performance.now() - start) : frame)
    frame()
  })
}

const showLibrary = (page, title) =>
  page.getByRole('button', { name: /choose another list/ }).evaluate(timeShowing, title)

async function timeLibrary(folders) {
  const { app, page } = await launchWith(folders)
  const time = await showLibrary(page, folders.length > 0 ? 'List 1' : 'Animals')
  // A file that is refused at once would make for an easy figure.
  if (folders.length > 0) await page.getByRole('button', { name: /^List 1 [\d,]+ words/ }).waitFor()
  await app.close()
  return time
}

async function idleShare(app) {
  await sleep(2000)
  const before = ticksOf(app.process().pid)
  await sleep(IDLE_SECONDS * 1000)
  return (ticksOf(app.process().pid) - before) / IDLE_SECONDS
}

async function idle(folder) {
  const { app, page } = await launchWith([folder])
  const playing = await idleShare(app)
  await showLibrary(page, 'List 1')
  await page.getByRole('searchbox').fill('List 2000')
  await page.getByRole('button', { name: /^List 2000 20 words/ }).waitFor({ timeout: 120_000 })
  // A blinking caret is drawn twice a second.
  await page.getByRole('searchbox').blur()
  const open = await idleShare(app)
  await app.close()
  return row(
    'CPU with the library open',
    `${open.toFixed(1)}%`,
    `${playing.toFixed(1)}%`,
    '+1 point',
    open <= playing + 1,
  )
}

export async function library() {
  const many = folderOf(2000, 'txt', madeUpWords(20, 5, 12).join('\n'))
  const large = folderOf(100, 'docx', wordDocument(madeUpWords(20_000, 5, 12)))
  const runs = []
  for (let run = 0; run < RUNS; run++)
    runs.push([await timeLibrary([]), await timeLibrary([many]), await timeLibrary([large])])
  const [usual, withMany, withLarge] = [0, 1, 2].map((index) => median(runs.map((run) => run[index])))
  const beside = (what, time) =>
    row(what, `${ms(time)}, ${times(time, usual)}`, ms(usual), '2×', time <= usual * 2)
  return [
    beside('Library with a folder of 2,000 files', withMany),
    beside('Library with 100 large documents', withLarge),
    await idle(many),
  ]
}
