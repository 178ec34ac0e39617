import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import type { PlayerData } from '../../../../electron/storage/player-data'
import { withAttempt } from '../../../../shared/results/practice'
import { joinedScore } from '../../../../shared/results/reset'
import { DEFAULT_SETTINGS } from '../../../../shared/players/settings'
import { recordNumber } from '../../shared/results/records'
import { launch } from './data-folder'

const WORDS = ['cat', 'dog', 'hen', 'owl', 'cat', 'fox']
const isWon = (at: number): boolean => at !== 1 && at !== 4

/** Stores some of six fixed rounds, as play does. */
function play(player: PlayerData, ...rounds: number[]): void {
  for (const at of rounds) {
    const won = isWon(at)
    const attempt = { roundId: `r${at}`, entry: { word: WORDS[at] }, won, occasion: 'today' }
    const { wins, losses, streak, misses } = player.session.value.score
    const score = {
      wins: wins + +won,
      losses: losses + +!won,
      streak: won ? streak + 1 : 0,
      misses: misses + at,
    }
    player.session.set({ ...player.session.value, score })
    player.history.add(recordNumber(at, { won }))
    player.progress('file-a').set(withAttempt(player.progress('file-a').value, attempt))
  }
}

/** What a new launch finds. */
async function found({ folder, settled }: ReturnType<typeof launch>) {
  await settled()
  const player = launch(folder).storage.player()
  return [player.session.value.score, player.progress('file-a').value, await player.history.read()]
}

function withoutReset(...rounds: number[]) {
  const app = launch()
  play(app.storage.player(), ...rounds)
  return found(app)
}

it('resets the history, the progress and the score, and nothing else', async () => {
  const app = launch()
  app.storage.player().settings.set({ ...DEFAULT_SETTINGS, lives: 3 })
  play(app.storage.player(), 0, 1, 2)
  expect(await app.storage.player().resets.reset()).toMatchObject({ rounds: 3 })
  expect(await found(app)).toEqual(await withoutReset())
  expect(launch(app.folder).storage.player().settings.value.lives).toBe(3)
})

it.each([0, 1, 2, 3, 4, 5, 6])('undoes in a later launch a reset after %i of six rounds', async (count) => {
  const all = [0, 1, 2, 3, 4, 5]
  const first = launch()
  play(first.storage.player(), ...all.slice(0, count))
  await first.storage.player().resets.reset()
  play(first.storage.player(), ...all.slice(count))
  await first.settled()
  const later = launch(first.folder)
  const { resets } = later.storage.player()
  const expected = await withoutReset(...all)
  expect(await resets.undo(resets.latest?.id ?? '')).toEqual(expected[0])
  expect([await found(later), resets.latest]).toEqual([expected, null])
})

it('undoes two resets, each once however often it is asked, and leaves no copy', async () => {
  const app = launch()
  const player = app.storage.player()
  const { resets } = player
  play(player, 0, 1)
  const first = await resets.reset()
  play(player, 2)
  const second = await resets.reset()
  play(player, 3)
  await Promise.all([second, second].map((reset) => resets.undo(reset?.id ?? '')))
  expect([await found(app), resets.latest]).toEqual([await withoutReset(2, 3), first])
  await resets.undo(first?.id ?? '')
  expect(await found(app)).toEqual(await withoutReset(0, 1, 2, 3))
  expect(readdirSync(join(app.folder, 'resets'))).toEqual([])
})

it('resets nothing that it cannot set aside', async () => {
  const app = launch()
  writeFileSync(join(app.folder, 'resets'), 'A file where the folder should be')
  play(app.storage.player(), 0, 1)
  expect([await app.storage.player().resets.reset(), app.storage.player().resets.latest]).toEqual([
    null,
    null,
  ])
  expect([await found(app), app.notices]).toEqual([await withoutReset(0, 1), ['cannot-write']])
})

it('carries a streak across a reset only if nothing was lost since', () => {
  const before = { wins: 4, losses: 0, streak: 4, misses: 0 }
  const streakWith = (losses: number) => joinedScore(before, { wins: 1, losses, streak: 1, misses: 0 }).streak
  expect([0, 1].map(streakWith)).toEqual([5, 1])
})
