import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { idFor } from '../../../../electron/lists/registry'
import { ownTextFromFormat1 } from '../../../../electron/storage/migrations/own-lists-1'
import { parseText } from '../../../../shared/import/list'
import { valueOf } from '../../shared/game/rounds'
import { newFolder } from '../storage/data-folder'
import { handout, withDocuments } from './played-lists'

const HEAD = '# title: Mine\n# language: en\n# accents: relaxed\n'

describe('an own list of format 1', () => {
  it.each([
    ['"word" | meaning\ncat | "a | b"\n', ['word → meaning', 'cat → a | b']],
    ['"Alien: Covenant"\n"Tron: Legacy"\n', ['Alien: Covenant', 'Tron: Legacy']],
    ['E=mc2\nRe:Zero\nF=ma\n', ['E=mc2', 'Re:Zero', 'F=ma']],
    ['cat\ndog\nAlien: Covenant\n', ['cat', 'dog', 'Alien: Covenant']],
    ['F=ma\nE = mc2\n', ['F=ma', 'E = mc2']],
    ['cat\ndog\nfast - slow\nhot - cold\nhen\n', ['cat', 'dog', 'fast - slow', 'hot - cold', 'hen']],
    ['cat\nWeek 3\nRead these words aloud.\n', ['cat', 'Week 3', 'Read these words aloud.']],
    ['"#1 fan"\n"1. Mai"\nLive, and learn\n', ['#1 fan', '1. Mai', 'Live, and learn']],
    ['bark (verb) | ladrar\nbark (noun)\n', ['bark (verb) → ladrar', 'bark (noun)']],
  ])('keeps its words: %j', async (lines, entries) => {
    const text = ownTextFromFormat1(HEAD + lines) ?? ''
    const list = valueOf(await parseText(text, { name: 'Mine.txt' }))
    expect(list.entries.map(({ word, clue }) => (clue ? `${word} → ${clue}` : word))).toEqual(entries)
    expect([list.title, list.doubts, ownTextFromFormat1(text)]).toEqual(['Mine', [], undefined])
  })

  it.each(['cat\ndog\n', `${HEAD}cat - gato\ndog - perro\n`, `${HEAD}1. cat\n2. dog\n`])(
    'is not what a person typed: %j',
    (text) => expect(ownTextFromFormat1(text)).toBeUndefined(),
  )
})

/** A folder of format 2 in which some files were played. Those with a text are still there. */
function launchOnFormat2(played: { name: string; text?: string; words?: string[] }[], more = {}) {
  const folder = newFolder()
  const documents = newFolder()
  const paths = played.map(({ name }) => join(documents, name))
  const ids = paths.map((path) => idFor('file', path))
  const files = Object.fromEntries(ids.map((id, at) => [id, paths[at]]))
  const choices = { [ids[0] ?? '']: { sections: ['B'] } }
  const data = { files, recent: ids.toReversed(), folders: [], choices, own: {}, lastFolder: null, ...more }
  writeFileSync(join(folder, 'library.json'), JSON.stringify({ version: 2, data }))
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ version: 2, data: {} }))
  const round = { version: 1, at: 1, listTitle: 'Animals', mode: 'solo', won: true, misses: 0, lives: 7 }
  const rounds = played.flatMap(({ words = [] }, at) =>
    words.map((word) => `${JSON.stringify({ ...round, id: word + at, listId: ids[at], word })}\n`),
  )
  writeFileSync(join(folder, 'history.jsonl'), rounds.join(''))
  for (const [at, { text }] of played.entries()) if (text) writeFileSync(paths[at] ?? '', text)
  mkdirSync(join(folder, 'lists'))
  writeFileSync(join(folder, 'lists', 'Mine.txt'), `${HEAD}quill\n`)
  return { ...withDocuments(folder, documents), ids }
}

describe('lists of format 2', () => {
  it.each([
    ['was copied', { name: 'Old.txt', text: handout() }, 1],
    ['was moved', { name: 'Old.txt', words: ['cat', 'duck'] }, 1],
    ['has only its name in common', { name: 'Old.txt', words: ['oak', 'elm'] }, 2],
  ])('where one %s', async (_, old, count) => {
    const { ids, registry, settled, open } = launchOnFormat2([old, { name: 'Animals.txt', text: handout() }])
    await settled()
    expect(new Set(ids.map((id) => registry.resolve(id))).size).toBe(count)
    expect([registry.record.recent.length, registry.record.upgrades]).toEqual([count, []])
    expect((await open(ids[1] ?? '')).count).toBe(count === 1 ? 5 : 10)
  })

  it('are recognised by the words played, when a file that had gone turns up', async () => {
    const { ids, settled, play, write } = launchOnFormat2([{ name: 'Old.txt', words: ['cat', 'duck'] }])
    await settled()
    expect(await play(write('stick/Old.txt'))).toMatchObject({ id: ids[0], count: 5 })
  })

  it('keep the id of a file that was never played, or was put among the own lists by hand', async () => {
    const added = newFolder()
    writeFileSync(join(added, 'Unit 1.txt'), handout())
    const id = idFor('file', join(added, 'Unit 1.txt'))
    const first = launchOnFormat2([], { folders: [added], choices: { [id]: { sections: ['A'] } } })
    await first.settled()
    const { open, folder } = withDocuments(first.folder)
    expect([(await open(id)).count, (await open(idFor('own', 'Mine.txt'))).count]).toEqual([5, 1])
    expect(readFileSync(join(folder, 'lists', 'Mine.txt'), 'utf8')).toBe(`${HEAD}# format: hangman\nquill\n`)
  })
})
