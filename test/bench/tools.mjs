import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runnerImport } from 'vite'
import { commandFor } from '../../scripts/drive/launch.mjs'
import { ROOT } from '../../scripts/setup/paths.mjs'

export const FRAME_MS = 1000 / 60
export const BARE = join(import.meta.dirname, 'bare')

/** A module of the project's own source. */
export const load = async (path) => (await runnerImport(join(ROOT, path), { configFile: false })).module

const scratch = mkdtempSync(join(tmpdir(), 'hangman-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))

export const newFolder = () => mkdtempSync(join(scratch, 'data-'))
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]
export const median = (values) => percentile(values, 0.5)

export function wordFile(name, words) {
  const path = join(scratch, `${name}.txt`)
  writeFileSync(path, `${words.join('\n')}\n`)
  return path
}

/** Distinct words of English letters, the same on every run. */
export function madeUpWords(count, shortest, longest) {
  const letters = 'eeeeeeettttaaaaooooiiiinnnnsssshhhrrrddllccuummwfgypbvkjxqz'
  const words = new Set()
  let state = 1
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit
  while (words.size < count)
    words.add(
      Array.from(
        { length: shortest + below(longest - shortest + 1) },
        () => letters[below(letters.length)],
      ).join(''),
    )
  return [...words]
}

/** The 720 words that typing "planet" wins. */
export function anagrams(letters = [...'planet']) {
  if (letters.length === 1) return letters
  return letters.flatMap((first) =>
    anagrams(letters.filter((other) => other !== first)).map((rest) => first + rest),
  )
}

/** Starts an Electron app with nothing attached to it, in a process group of its own. */
export async function startPlain(launch) {
  const { executablePath, args, env } = await commandFor(launch)
  const startedAt = Date.now()
  const child = spawn(executablePath, args, { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] })
  let log = ''
  child.stderr.on('data', (text) => (log += text))
  const ended = once(child, 'exit')
  return { startedAt, pid: child.pid, log: () => log, stop: () => (child.kill(), ended) }
}

function read(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return '' // It has ended.
  }
}

const statOf = (pid) =>
  read(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ')
const groupOf = (leader) =>
  readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && statOf(pid)[2] === statOf(leader)[2])
const total = (leader, figure) => groupOf(leader).reduce((sum, pid) => sum + figure(pid), 0)
const mebibytes = (leader, file, name) =>
  total(leader, (pid) => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(read(pid, file))?.[1] ?? 0)) /
  1024

/** The memory of all an app's processes, with shared pages counted once (PSS). */
export const memoryOf = (leader) => mebibytes(leader, 'smaps_rollup', 'Pss')

/** The sum of each process's highest resident size. */
export const peakMemoryOf = (leader) => mebibytes(leader, 'status', 'VmHWM')

/** Hundredths of a second of processor time that all an app's processes have used. */
export const ticksOf = (leader) => total(leader, (pid) => Number(statOf(pid)[11]) + Number(statOf(pid)[12]))

/** One row of the report. Without a target it is only for comparison. */
export const row = (what, game, baseline, target = '', holds = undefined) => ({
  what,
  game,
  baseline,
  target,
  holds,
})
export const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`
export const times = (value, baseline) => `${(value / baseline).toFixed(2)}×`
