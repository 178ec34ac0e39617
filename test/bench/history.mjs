import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { madeUpWords, newFolder } from './tools.mjs'

/** A data folder with 100,000 finished rounds. */
export function folderWithHistory() {
  const folder = newFolder()
  const lines = madeUpWords(100_000, 5, 10).map((word, index) => {
    const round = {
      id: `round-${index}`,
      at: 1.7e12 + index * 60_000,
      mode: 'solo',
      word,
      won: index % 3 > 0,
      misses: index % 7,
      lives: 7,
    }
    return `${JSON.stringify({ version: 1, ...round, listId: 'bundled-dictionary', listTitle: 'English dictionary' })}\n`
  })
  for (const name of ['history.jsonl', 'history.jsonl.bak']) writeFileSync(join(folder, name), lines.join(''))
  return folder
}
