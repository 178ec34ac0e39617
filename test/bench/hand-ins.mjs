import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { strToU8, zipSync } from 'fflate'
import { dropFiles, launchApp } from '../../scripts/drive/launch.mjs'
import { answerOf, documentOf, folderWithClass, lineOf, writeWithCopy } from './class-data.mjs'
import { madeUpWords, median, ms, newFolder, row, times } from './tools.mjs'

const RUNS = 3
const PUPILS = 30
const WEEKS = 12
const WORDS = 20
const WEEK_MS = 7 * 86_400_000
const LIST = { listId: 'bundled-dictionary', listTitle: 'Spellings' }

function tasksOfTerm() {
  const words = madeUpWords(WEEKS * WORDS, 5, 9).map((word) => ({ listId: LIST.listId, entry: { word } }))
  return Array.from({ length: WEEKS }, (_, week) => {
    const setAt = Date.now() - (WEEKS - week) * WEEK_MS
    return {
      ...{ id: `week${week}`, title: `Week ${week + 1}`, setAt, changedAt: setAt },
      due: new Date(setAt + WEEK_MS).toISOString().slice(0, 10),
      lists: [{ id: LIST.listId, title: LIST.listTitle, language: 'en', accents: 'relaxed', sections: [] }],
      words: words.slice(week * WORDS, (week + 1) * WORDS),
      ...{ learn: 'hangman', test: 'sound', sittings: 1, marking: { accents: 'strict', capitals: false } },
      ...{ isForAll: false, className: 'Class 1', pupilIds: [], easierIds: [], retakeIds: [] },
      ...{ mostWords: null, easier: { words: null, extraLives: 0 }, isReceived: false },
    }
  })
}

/** A pupil's file, from another laptop each week: a round and a test answer for each word. */
function handInOf({ id: taskId, setAt, words }, week, pupil) {
  const test = {
    id: `${taskId}-${pupil}`,
    size: WORDS,
    listIds: [LIST.listId],
    sections: [],
    direction: 'usual',
  }
  const lines = [...words, ...words].map(({ entry: { word } }, at) => {
    const answer = answerOf((week * PUPILS + pupil) * 2 * WORDS + at, setAt + at * 30_000, LIST, word, 0)
    const tested = at >= WORDS && { test, given: 'sound', guessing: undefined, typed: [word] }
    return lineOf({ ...answer, ...tested, taskId, computer: `laptop-${(pupil + week) % PUPILS}` })
  })
  const sender = { id: `laptop-${week}-${pupil}`, name: `Pupil ${pupil + 1}` }
  const manifest = {
    format: 'hangman',
    version: 1,
    madeAt: setAt,
    handIn: { taskId, sender, log: 'answers.jsonl' },
  }
  return zipSync({
    'answers.jsonl': strToU8(lines.join('')),
    'manifest.json': strToU8(JSON.stringify(manifest)),
  })
}

function folderOfHandIns(tasks) {
  const folder = newFolder()
  for (const [week, task] of tasks.entries()) {
    mkdirSync(join(folder, task.title))
    for (let pupil = 0; pupil < PUPILS; pupil++)
      writeFileSync(join(folder, task.title, `Pupil ${pupil + 1}.hangman`), handInOf(task, week, pupil))
  }
  return folder
}

/** In the page: from the drop until a frame shows the marks, the longest gap between frames, and the bar's steps. */
function watchAdding() {
  window.added = new Promise((resolve) => {
    addEventListener('drop', () => {
      const start = performance.now()
      const steps = new Set()
      let last = start
      let gap = 0
      let frames = 0
      const frame = () => {
        gap = Math.max(gap, performance.now() - last)
        last = performance.now()
        steps.add(document.querySelector('dialog progress')?.value ?? 0)
        if (document.querySelector('.mark') && ++frames === 2)
          resolve({ time: last - start, gap, steps: steps.size })
        else requestAnimationFrame(frame)
      }
      requestAnimationFrame(frame)
    })
  })
}

async function timeDrop(tasks, folder, files) {
  const data = folderWithClass({ players: PUPILS, rounds: 0 })
  writeWithCopy(data, 'tasks.json', documentOf(1, { tasks, handInFolder: null }))
  const running = await launchApp({ data })
  const { app, page } = running
  await page.waitForSelector('.board')
  await sleep(1500)
  await page.evaluate(watchAdding)
  await dropFiles(running, [folder])
  const added = await page.evaluate(() => window.added)
  await page.getByText(`${files} files added`).waitFor()
  await page.getByText(`${PUPILS} of ${PUPILS} handed in`).waitFor()
  await app.close()
  return added
}

/** One task's files and a term's take turns, each dropped as a folder on a class that has no answers yet. */
export async function handIns() {
  const tasks = tasksOfTerm()
  const ofWeek = folderOfHandIns(tasks.slice(-1))
  const ofTerm = folderOfHandIns(tasks)
  const runs = []
  for (let run = 0; run < RUNS; run++)
    runs.push({
      week: await timeDrop(tasks, ofWeek, PUPILS),
      term: await timeDrop(tasks, ofTerm, PUPILS * WEEKS),
    })
  const week = median(runs.map((run) => run.week.time))
  const [time, gap, steps] = ['time', 'gap', 'steps'].map((figure) =>
    median(runs.map(({ term }) => term[figure])),
  )
  return [
    row(
      'A term’s 360 handed-in files',
      `${ms(time)}, ${times(time, week)}`,
      `${ms(week)} for 30`,
      '12×',
      time <= 12 * week,
    ),
    row('Longest frame gap while they are added', ms(gap), '', '250 ms', gap <= 250),
    row('Steps that their progress bar shows', String(steps), '', '5', steps >= 5),
  ]
}
