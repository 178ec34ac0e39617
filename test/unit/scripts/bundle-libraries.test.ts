import { eld } from 'eld/large'
import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { ROOT } from '../../../scripts/setup/paths.mjs'

const TEXTS = [
  'international understanding',
  "l'hirondelle aujourd'hui",
  'źrebię Größe coração',
  'лошадь',
  'مدرسة',
]

test('the language library scores with its table kept as text as it does when published', () => {
  const script = `const { eld } = await import('eld/large')
    console.log(JSON.stringify(${JSON.stringify(TEXTS)}.map((text) => eld.detect(text).getScores())))`
  const published = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT })
  expect(TEXTS.map((text) => eld.detect(text).getScores())).toEqual(JSON.parse(String(published)))
})
