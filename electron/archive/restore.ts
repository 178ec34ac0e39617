import { basename } from 'node:path'
import type { ArchiveProblem, ArchiveSummary, ShownPlayer } from '../../shared/archive/summary'
import type { Player } from '../../shared/players/roster'
import type { Result } from '../../shared/result'
import type { LogEvent } from '../../shared/results/events'
import type { Storage } from '../storage/storage'
import { addLists, planLists } from './add-lists'
import { addPlayers, checkRoom, planPlayers, type Answers } from './add-players'
import { withArchive, type Archive } from './archive'
import type { DataFolder } from './back-up'
import { checkMedia, withTaskMedia } from './media'
import { Refusal } from './zip-file'

const answersIn = (events: readonly LogEvent[]): LogEvent[] => events.filter(({ kind }) => kind === 'answer')

const shown = ({ id, name, className }: Player, answers: LogEvent[]): ShownPlayer => ({
  id,
  name,
  className,
  answers: answers.length,
})

async function describePlayers(archive: Archive, storage: Storage) {
  const summary: Pick<ArchiveSummary, 'players' | 'questions'> = { players: [], questions: [] }
  const { ours, theirs } = await planPlayers(archive, storage)
  for (const { player, archived, match } of theirs.filter(({ isUnused }) => !isUnused)) {
    const here = 'id' in match ? ours.find((person) => person.player.id === match.id) : undefined
    const own = here ? answersIn(await storage.player(here.player.id).log.read()) : []
    const ids = new Set(own.map(({ id }) => id))
    const answers = answersIn(await archive.eventsOf(archived))
    const newAnswers = answers.filter(({ id }) => !ids.has(id)).length
    summary.players.push({ ...shown(player, answers), newAnswers, isNew: match.kind !== 'same' })
    if (here && match.kind === 'perhaps')
      summary.questions.push({ theirs: shown(player, answers), ours: shown(here.player, own) })
    storage.players.releaseOthers()
  }
  return summary
}

/** What a `.hangman` file holds. The whole of it is checked, and nothing is changed. */
export const describeArchive = (
  path: string,
  data: DataFolder,
): Promise<Result<ArchiveSummary, ArchiveProblem>> =>
  withArchive(path, async (archive) => {
    const plans = (await planLists(archive, data)).filter(({ list }) => list.part && list.kind !== 'deleted')
    return {
      fileName: basename(path),
      madeAt: archive.manifest.madeAt,
      lists: plans.map(({ list, newId }) => ({ title: list.title, isNew: newId !== undefined })),
      media: await checkMedia(archive, data.keeping.media),
      ...(await describePlayers(archive, data.storage)),
    }
  })

/** Adds what a `.hangman` file holds. The whole of it is checked again before anything is changed. */
export const addArchive = (
  path: string,
  data: DataFolder,
  { answers, guestName }: { answers: Answers; guestName: string },
): Promise<Result<null, ArchiveProblem>> =>
  withArchive(path, async (archive) => {
    const { storage } = data
    const lists = await planLists(archive, data)
    const players = await planPlayers(archive, storage)
    checkRoom(players, answers)
    await checkMedia(archive, data.keeping.media)
    if (storage.writer.isFrozen) throw new Refusal('cannot-write')
    await addLists(lists, archive, data)
    await withTaskMedia(archive, data.keeping.media, () =>
      addPlayers(players, answers, { archive, storage, guestName }),
    )
    const stored = await Promise.all([storage.library.isStored(), storage.teaching.isStored()])
    if (stored.includes(false)) throw new Refusal('cannot-write')
    return null
  })
