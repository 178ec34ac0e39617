import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { backUp } from '../../../../electron/archive/back-up'
import { addHandIns, writeHandIn } from '../../../../electron/archive/hand-ins'
import { archivesIn, openArchives } from '../../../../electron/archive/opening'
import { addArchive } from '../../../../electron/archive/restore'
import { takeTask, writeTaskFiles } from '../../../../electron/archive/task-file'
import { erasePlayer } from '../../../../electron/storage/erase'
import { makeLog } from '../../../../electron/storage/log-text'
import type { SenderAnswer } from '../../../../shared/archive/hand-ins'
import { MANIFEST } from '../../../../shared/archive/manifest'
import { withPlayer } from '../../../../shared/players/changes'
import type { Player } from '../../../../shared/players/roster'
import { assignmentOf, isSetFor, type Task } from '../../../../shared/players/tasks/task'
import { valueOf } from '../../shared/game/rounds'
import { pupil, taskWith } from '../../shared/players/tasks/tasks'
import { answerAt, logOf, START, when } from '../../shared/results/events'
import { withDocuments } from '../lists/played-lists'
import { filesIn, newFolder } from '../storage/data-folder'

let clock = START
const ada = pupil('Ada Lund')
const ben = pupil('Benjamin Roth')
const chosen = (paths: string[]) => paths.map((path) => ({ id: path, path }))
const newPath = (name = 'Work') => join(newFolder(), `${name}.hangman`)
const textOf = (path: string) =>
  Object.values(unzipSync(readFileSync(path)))
    .map((part) => strFromU8(part))
    .join()

/** A data folder with some players, and what people do to it. */
function computer(...players: Player[]) {
  const folder = newFolder()
  const app = withDocuments(folder)
  const { storage, registry } = app
  const save = (player: Player) => storage.players.save(withPlayer(storage.roster, player))
  players.forEach(save)
  async function send(task: Task, isNamed = false): Promise<string[]> {
    await storage.saveTasks([task])
    return writeTaskFiles(newPath(), data, task, isNamed)
  }
  async function receive([path = '']: string[], player?: Player) {
    const opening = await openArchives(chosen([path]), data)
    if (opening.kind !== 'task') throw new Error(opening.kind)
    if (player) await takeTask(storage, opening.offer.task.id, player, opening.offer.terms)
    return opening.offer
  }
  /** A player gives one more answer, and hands in. */
  async function handIn(player: Player, taskId = 'week1'): Promise<string> {
    save(player)
    await storage.player(player.id).log.add([answerAt(++clock, { taskId })])
    const path = newPath(player.name)
    await writeHandIn(path, storage, player, taskId)
    return path
  }
  const collect = (paths: string[], answers: SenderAnswer[] = []) =>
    addHandIns(chosen(paths), storage, { answers, guestName: 'Guest', onProgress() {} })
  const logOfPlayer = ({ id }: Player) => storage.player(id).log.read()
  const data = { storage, registry, keeping: app, ownLists: app.lists }
  const stored = () => app.settled().then(() => filesIn(folder))
  return { storage, data, save, send, receive, handIn, collect, logOfPlayer, stored }
}

async function teacher(...more: Player[]) {
  const app = computer(ada, ben, ...more)
  await app.storage.saveTasks([taskWith()])
  return app
}

/** Someone who types their name on a laptop of their own, and hands in. */
const fromLaptop = (name: string, id = `id-${++clock}`) => computer().handIn({ ...pupil(name, ''), id })

describe('a task that is saved as a file', () => {
  const task = taskWith({ easierIds: [ben.id], easier: { words: 2, extraLives: 3 }, retakeIds: [ada.id] })

  it('holds nothing of the pupils, with a second file for those who have it easier', async () => {
    const school = await teacher()
    await school.handIn(ada)
    const paths = await school.send(task)
    expect(paths.map((path) => basename(path))).toEqual(['Work.hangman', 'Work (B).hangman'])
    expect(paths.map(textOf).join()).not.toMatch(/ada|benjamin|answer/i)
    const usual = pupil('Cy', '')
    const easier = pupil('Di', '')
    const laptop = computer(usual, easier)
    await laptop.receive(paths, usual)
    await laptop.receive(paths.slice(1), easier)
    const [kept = task] = laptop.storage.tasks
    expect([usual, easier].map(({ id }) => assignmentOf(kept, id).words.length)).toEqual([3, 2])
  })

  it('offers the pupils that it names, and stores none but those who play there', async () => {
    const paths = await (await teacher(pupil('Zed', '4A'))).send(task, true)
    const known = { ...pupil('benjamin roth', ''), id: 'here' }
    const laptop = computer(known)
    const { pupils } = await laptop.receive(paths)
    expect(pupils).toMatchObject([
      { player: { id: ada.id }, terms: { isEasier: false, retakes: 1 } },
      { player: known, terms: { isEasier: true } },
    ])
    expect(laptop.storage.tasks).toMatchObject([{ pupilIds: ['here'], easierIds: ['here'] }])
    expect(JSON.stringify(await laptop.stored())).not.toMatch(/Lund|Zed/)
  })

  it('is replaced by a corrected file, for the same pupils, and not by an older one', async () => {
    const school = await teacher()
    const first = await school.send(taskWith())
    const second = await school.send(taskWith({ title: 'Corrected', changedAt: START + 1 }))
    const cy = pupil('Cy', '')
    const laptop = computer(cy)
    await laptop.receive(first, cy)
    expect(await laptop.receive(second)).toMatchObject({ isCorrected: true })
    await laptop.receive(first)
    expect(laptop.storage.tasks).toMatchObject([{ title: 'Corrected', pupilIds: [cy.id], isReceived: true }])
  })
})

describe('a file that is handed in', () => {
  it('holds one pupil’s answers to one task, and nothing else', async () => {
    const laptop = computer(ada, ben)
    await laptop.handIn(ben)
    await laptop.handIn(ada, 'other')
    await laptop.storage.player(ada.id).log.add([answerAt(++clock), { kind: 'reset', ...when(++clock) }])
    const text = textOf(await laptop.handIn(ada))
    expect(text.match(/"kind":"\w+"/g)).toEqual(['"kind":"answer"'])
    expect(text).not.toMatch(/Benjamin|3B/)
  })

  it('adds only answers, whatever has been put into it', async () => {
    const path = await fromLaptop('Ada Lund')
    const parts = unzipSync(readFileSync(path))
    const answer = { ...answerAt(++clock, { taskId: 'week1', won: false }), overruledBy: 'teacher' } as const
    const overrule = { kind: 'overrule', answerId: answer.id, isRight: true, by: 'teacher' } as const
    const log = makeLog(
      logOf([
        answer,
        answerAt(++clock),
        { ...overrule, ...when(++clock) },
        { kind: 'reset', ...when(++clock) },
      ]),
    )
    const players = [{ player: pupil('Eve'), otherIds: [], logs: [], settings: { lives: 26 } }]
    const manifest = { ...JSON.parse(strFromU8(parts[MANIFEST] as Uint8Array)), players }
    writeFileSync(
      path,
      zipSync({ 'answers.jsonl': strToU8(log), [MANIFEST]: strToU8(JSON.stringify(manifest)) }),
    )
    const school = await teacher()
    await school.collect([path])
    await addArchive(path, school.data, { answers: {}, guestName: 'Guest' })
    expect(await school.logOfPlayer(ada)).toEqual(logOf([{ ...answer, overruledBy: undefined }]))
    expect(school.storage.roster.players).toHaveLength(3)
  })

  it('merges with itself, a later one and those of other laptops, in any order', async () => {
    const laptop = computer()
    const own = { ...ada, id: 'first-laptop' }
    const early = await laptop.handIn(own)
    const paths = [
      early,
      await laptop.handIn(own),
      early,
      await fromLaptop('ada lund'),
      await fromLaptop('Ada Lund'),
    ]
    const [one, other] = await Promise.all([teacher(), teacher()])
    expect(await one.collect(paths)).toMatchObject({
      files: 5,
      answers: 4,
      taskIds: ['week1'],
      questions: [],
    })
    expect(await one.collect(paths)).toMatchObject({ answers: 0 })
    for (const path of paths.toReversed()) await other.collect([path])
    const answers = (app: typeof one) => app.storage.player(ada.id).taskAnswers()
    expect(await answers(other)).toEqual(await answers(one))
  })

  it('names the bad files, and takes the rest', async () => {
    const school = await teacher()
    const torn = await fromLaptop('Benjamin Roth')
    truncateSync(torn, 200)
    const backup = newPath('Backup')
    await backUp(backup, computer(pupil('Eve')).data)
    const paths = [torn, backup, ...(await school.send(taskWith())), await fromLaptop('Ada Lund')]
    expect(await openArchives(chosen(paths), school.data)).toEqual({ kind: 'hand-ins' })
    expect(await school.collect(paths)).toMatchObject({
      files: 1,
      problems: [
        { name: 'Benjamin Roth.hangman', code: 'damaged' },
        { name: 'Backup.hangman', code: 'not-handed-in' },
      ],
    })
  })

  it('is known for what it is on the computer that saved it', async () => {
    const laptop = computer()
    await laptop.receive(await (await teacher()).send(taskWith()))
    expect(await openArchives(chosen([await laptop.handIn(ada)]), laptop.data)).toMatchObject({
      kind: 'own-work',
    })
  })

  it('is found in a folder for each pupil', async () => {
    const folder = newFolder()
    mkdirSync(join(folder, 'Ada', 'Version 1'), { recursive: true })
    for (const name of ['Ada/Version 1/a.hangman', 'b.HANGMAN', '._b.hangman', 'notes.txt'])
      writeFileSync(join(folder, name), '')
    expect((await archivesIn(folder)).map((path) => basename(path))).toEqual(['a.hangman', 'b.HANGMAN'])
  })
})

describe('a name that was typed otherwise', () => {
  it('is asked about once, and then known from any laptop', async () => {
    const school = await teacher()
    const paths = [await fromLaptop('Benjamn'), await fromLaptop('benjamn')]
    const { questions, files } = await school.collect(paths)
    expect(files).toBe(0)
    expect(questions).toMatchObject([{ name: 'Benjamn', likelyId: ben.id, files: { length: 2 } }])
    await school.collect(paths, [{ key: questions[0]?.key ?? '', playerId: ben.id }])
    expect(await school.collect([await fromLaptop('Benjamn')])).toMatchObject({ files: 1, questions: [] })
    expect(await school.logOfPlayer(ben)).toHaveLength(3)
  })

  it('is asked about for each laptop where it fits two pupils, but not for a namesake in another class', async () => {
    const school = await teacher(pupil('Ada Moss'), { ...pupil('Benjamin Roth', '4A'), id: 'older' })
    const first = await fromLaptop('Ada', 'laptop')
    const { questions } = await school.collect([first, await fromLaptop('Benjamin Roth')])
    expect(questions).toMatchObject([{ name: 'Ada', likelyId: undefined }])
    await school.collect([first], [{ key: questions[0]?.key ?? '', playerId: ada.id }])
    const again = await school.collect([await fromLaptop('Ada', 'laptop'), await fromLaptop('Ada')])
    expect(again).toMatchObject({ files: 1, questions: { length: 1 } })
    expect(await school.logOfPlayer(ben)).toHaveLength(1)
  })

  it('is asked about when a laptop’s player has been renamed, and can become a new pupil of the class', async () => {
    const school = await teacher()
    await school.collect([await fromLaptop('Ada Lund', 'laptop')])
    const paths = [await fromLaptop('Cy', 'laptop'), await fromLaptop('Cy')]
    const { questions } = await school.collect(paths)
    await school.collect(paths, [{ key: questions[0]?.key ?? '', playerId: null }])
    expect(school.storage.roster.players.slice(3)).toMatchObject([{ name: 'Cy', className: '3B' }])
    expect(await school.logOfPlayer(ada)).toHaveLength(1)
  })
})

it('carries the tasks and the names that were matched in a backup', async () => {
  const school = await teacher()
  await school.storage.saveTasks([taskWith({ className: '', pupilIds: [ada.id], easierIds: [ada.id] })])
  await school.collect([await fromLaptop('Addy')], [{ key: ' addy', playerId: ada.id }])
  const path = newPath()
  await backUp(path, school.data)
  const home = computer({ ...ada, id: 'at-home' })
  valueOf(await addArchive(path, home.data, { answers: { [ada.id]: 'at-home' }, guestName: 'Guest' }))
  expect(home.storage.tasks).toEqual([
    taskWith({ className: '', pupilIds: ['at-home'], easierIds: ['at-home'] }),
  ])
  expect(await home.collect([await fromLaptop('Addy')])).toMatchObject({ files: 1 })
})

it('leaves the name of an erased pupil in no task, folder or other name', async () => {
  const school = await teacher()
  await school.storage.saveTasks([
    taskWith({ title: 'For Ada Lund', pupilIds: [ada.id], easierIds: [ada.id] }),
  ])
  await school.collect([await fromLaptop('Addy')], [{ key: ' addy', playerId: ada.id }])
  school.storage.work.set({ ...school.storage.work.value, handInFolder: '/school/Ada Lund/work' })
  school.save({ ...ada, isRemoved: true })
  expect(await erasePlayer(school.storage, ada.id)).toBe(true)
  expect(JSON.stringify(await school.stored())).not.toMatch(/Lund|ada-lund|Addy/)
  expect(school.storage.tasks.map((task) => isSetFor(task, ben))).toEqual([true])
})
