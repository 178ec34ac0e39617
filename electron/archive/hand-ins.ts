import { basename } from 'node:path'
import {
  matchSender,
  type HandInsAdded,
  type KnownPupil,
  type Sender,
  type SenderAnswer,
  type SenderQuestion,
} from '../../shared/archive/hand-ins'
import { ARCHIVE_LIMITS, emptyManifest, makeManifest, MANIFEST } from '../../shared/archive/manifest'
import { freeName } from '../../shared/archive/people'
import { cleanText } from '../../shared/import/entry'
import { isFull, newPlayer, withPlayer } from '../../shared/players/changes'
import { activePlayers, type Player } from '../../shared/players/roster'
import { isSetFor } from '../../shared/players/tasks/task'
import type { LogEvent } from '../../shared/results/events'
import { makeLog } from '../storage/log-text'
import type { Storage } from '../storage/storage'
import { withArchive } from './archive'
import { writeZipFile } from './zip-file'

const ANSWERS_PART = 'answers.jsonl'

/** A `.hangman` file that has been opened or dropped. */
export interface ChosenFile {
  id: string
  path: string
}

interface HandIn {
  file: ChosenFile
  sender: Sender
  taskId: string
  answers: LogEvent[]
}

/** All that a hand-in ever holds, and all that is ever taken from one. */
const answersTo = (taskId: string, events: readonly LogEvent[]): LogEvent[] =>
  events.filter((event) => event.kind === 'answer' && event.taskId === taskId)

/** Writes a player's answers to one task, as they were marked when they were given. */
export async function writeHandIn(path: string, storage: Storage, { id, name }: Player, taskId: string) {
  const { log, profile } = storage.player(id)
  if (!(await log.isReadable())) throw new Error('The log is held by another program')
  const answers = answersTo(taskId, await log.read())
  const handIn = { taskId, sender: { id, name }, log: ANSWERS_PART }
  await writeZipFile(path, [
    [ANSWERS_PART, makeLog(answers)],
    [MANIFEST, makeManifest({ ...emptyManifest(Date.now()), handIn })],
  ])
  if (profile.value)
    profile.set({ ...profile.value, sent: { ...profile.value.sent, [taskId]: answers.length } })
}

/** Takes in a drop of files: it reads them all, and then writes to each pupil's log once. */
class Collecting {
  readonly #added: HandInsAdded = {
    ...{ files: 0, answers: 0, hasUnknownTask: false },
    ...{ taskIds: [], questions: [], problems: [] },
  }
  readonly #byPupil = new Map<string, HandIn[]>()
  readonly #questions = new Map<string, SenderQuestion>()
  /** The pupil of each question that has been answered, or `null` for one who is still to be added. */
  readonly #answered: Map<string, string | null>
  readonly #taskIds = new Set<string>()
  readonly #pupils: KnownPupil[]

  constructor(
    private readonly storage: Storage,
    answers: readonly SenderAnswer[],
    private readonly guestName: string,
  ) {
    const named = activePlayers(storage.roster).filter(({ name }) => name)
    this.#pupils = named.map((player) => {
      const { otherIds = [], otherNames = [] } = storage.player(player.id).profile.value ?? {}
      return { player, otherIds, otherNames }
    })
    const given = answers.filter(({ playerId }) => !playerId || named.some(({ id }) => id === playerId))
    this.#answered = new Map(given.map(({ key, playerId }) => [key, playerId]))
  }

  /** Reading and writing are each half of the progress. */
  async run(files: readonly ChosenFile[], onProgress: (fraction: number) => void): Promise<HandInsAdded> {
    let steps = 0
    for (const file of files) {
      await this.#read(file)
      onProgress(++steps / (2 * files.length))
    }
    for (const [playerId, handIns] of this.#byPupil) {
      await this.#write(playerId, handIns)
      onProgress((steps += handIns.length) / (2 * files.length))
    }
    const tasks = this.storage.tasks.filter(({ id }) => this.#taskIds.has(id))
    return {
      ...this.#added,
      taskIds: tasks.sort((a, b) => b.setAt - a.setAt).map(({ id }) => id),
      hasUnknownTask: tasks.length < this.#taskIds.size,
      questions: [...this.#questions.values()],
    }
  }

  /** The task's own file is often in the folder too, and is passed over in silence. */
  async #read(file: ChosenFile): Promise<void> {
    const read = await withArchive(file.path, async (archive) => {
      const { handIn, work } = archive.manifest
      if (!handIn) return work ? undefined : this.#refuse(file, 'not-handed-in')
      const events = await archive.eventsOf({ logs: [handIn.log] }, ARCHIVE_LIMITS.handInBytes)
      const sender = { id: handIn.sender.id, name: cleanText(handIn.sender.name) || this.guestName }
      this.#sort({ file, sender, taskId: handIn.taskId, answers: answersTo(handIn.taskId, events) })
    })
    if (!read.ok) this.#refuse(file, read.problem)
  }

  #refuse({ path }: ChosenFile, code: HandInsAdded['problems'][number]['code']): void {
    this.#added.problems.push({ name: basename(path), code })
  }

  /** Puts a file with its pupil's, or with those that wait for the same question. */
  #sort(handIn: HandIn): void {
    const { file, sender } = handIn
    const task = this.storage.tasks.find(({ id }) => id === handIn.taskId)
    const expected = this.#pupils.filter(({ player }) => task && isSetFor(task, player))
    const match = matchSender(sender, this.#pupils, expected)
    if ('id' in match) return this.#hold(match.id, handIn)
    if (this.#answered.has(match.key)) {
      const id = this.#answered.get(match.key) ?? this.#addPupil(sender.name, task?.className ?? '')
      if (!id) return this.#refuse(file, 'too-many-players')
      this.#answered.set(match.key, id)
      return this.#hold(id, handIn)
    }
    const expectedIds = expected.map(({ player }) => player.id)
    const question = this.#questions.get(match.key) ?? { ...match, name: sender.name, expectedIds, files: [] }
    question.files.push({ id: file.id, name: basename(file.path) })
    this.#questions.set(match.key, question)
  }

  #hold(playerId: string, handIn: HandIn): void {
    if (!this.#byPupil.get(playerId)?.push(handIn)) this.#byPupil.set(playerId, [handIn])
  }

  #addPupil(typed: string, className: string): string | undefined {
    const { roster, players } = this.storage
    if (isFull(roster)) return undefined
    const name = freeName({ name: typed, className }, roster.players, this.guestName)
    const player = newPlayer(roster, { name, className }, Math.random)
    players.save(withPlayer(roster, player))
    return player.id
  }

  async #write(playerId: string, handIns: readonly HandIn[]): Promise<void> {
    const data = this.storage.player(playerId)
    const { log } = data
    const before = (await log.read()).length
    if (await log.merge(handIns.flatMap(({ answers }) => answers))) {
      const senders = handIns.map(({ sender }) => sender)
      data.noteElsewhere(
        senders.map(({ id }) => id),
        senders.map(({ name }) => name),
      )
      this.#added.files += handIns.length
      this.#added.answers += (await log.read()).length - before
      for (const { taskId } of handIns) this.#taskIds.add(taskId)
    } else for (const { file } of handIns) this.#refuse(file, 'cannot-write')
  }
}

/** Adds the answers of every file whose pupil is certain or has been asked about, and names the files that are bad. */
export const addHandIns = (
  files: readonly ChosenFile[],
  storage: Storage,
  options: { answers: readonly SenderAnswer[]; guestName: string; onProgress: (fraction: number) => void },
): Promise<HandInsAdded> =>
  new Collecting(storage, options.answers, options.guestName).run(files, options.onProgress)
