import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { launchApp } from '../../scripts/drive/launch.mjs'
import { timeKeys } from './keys.mjs'
import { madeUpWords, ms, newFolder, percentile, row } from './tools.mjs'

const MOST_MS = 50
const IN_WORD_MS = 120
const AFTER_WORD_MS = 300

async function slowKey(lineCount) {
  const data = newFolder()
  const lines = madeUpWords(lineCount, 5, 12).map((word) => `${word} | A clue of a few words\n`)
  const draft = { original: null, title: 'Long', language: null, accents: null, lives: null }
  writeFileSync(
    join(data, 'draft.json'),
    JSON.stringify({ version: 1, data: { ...draft, text: lines.join('') } }),
  )
  const running = await launchApp({ data })
  await running.page.getByText(`${lineCount.toLocaleString('en')} words`, { exact: true }).waitFor()
  await running.page.locator('.cm-line').nth(3).click()
  await sleep(1000)
  const keys = [...'\nzebra'.repeat(10)]
  const durations = await timeKeys(running, keys, (key) => (key === 'a' ? AFTER_WORD_MS : IN_WORD_MS))
  await running.app.close()
  return percentile(durations, 0.95)
}

export async function editor() {
  const long = await slowKey(20_000)
  const short = await slowKey(20)
  return [
    row(
      'Key in the editor at 20,000 lines, 95th percentile',
      ms(long),
      ms(short),
      `${MOST_MS} ms`,
      long <= MOST_MS,
    ),
  ]
}
