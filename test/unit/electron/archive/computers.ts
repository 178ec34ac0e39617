import { join } from 'node:path'
import { backUp } from '../../../../electron/archive/back-up'
import { addArchive, describeArchive } from '../../../../electron/archive/restore'
import { NEW_SESSION } from '../../../../shared/game/session/session'
import { guestWith } from '../../../../shared/players/roster'
import { DEFAULT_SETTINGS } from '../../../../shared/players/settings'
import { valueOf } from '../../shared/game/rounds'
import { answerAt, START } from '../../shared/results/events'
import { withDocuments } from '../lists/played-lists'
import { filesIn, newFolder } from '../storage/data-folder'

export const PETS = { title: 'Pets', language: 'en', accents: 'relaxed', text: 'cat\ndog\n' } as const
let clock = START

/** A data folder, with what a person does to it. */
export function computer(folder = newFolder()) {
  const app = withDocuments(folder)
  const { storage, registry } = app
  const data = { storage, registry, keeping: app, ownLists: app.lists }
  const answer = (playerId: string, listId: string) =>
    storage.player(playerId).log.add([answerAt(++clock, { listId })])
  function addPlayer(name: string, id = `id-${++clock}`): string {
    storage.players.add(
      { ...guestWith(id), name },
      { settings: DEFAULT_SETTINGS, listIds: NEW_SESSION.listIds },
    )
    return id
  }
  async function save(): Promise<string> {
    const path = join(newFolder(), 'Backup.hangman')
    await backUp(path, data)
    return path
  }
  const look = (path: string) => describeArchive(path, data)
  const tryToAdd = (path: string, answers = {}) => addArchive(path, data, { answers, guestName: 'Guest' })
  async function add(path: string, areSame = true): Promise<void> {
    const { questions } = valueOf(await look(path))
    const answers = questions.map(({ theirs, ours }) => [theirs.id, areSame ? ours.id : null])
    valueOf(await tryToAdd(path, Object.fromEntries(answers)))
    await app.settled()
  }
  /** Each player's answers, with the id that their lists have today. */
  async function results(): Promise<Record<string, string[]>> {
    const players = storage.roster.players.map(async ({ id, name }) => {
      const { timeline } = await storage.player(id).results()
      return [name, timeline.map((event) => `${event.id} ${event.listId}`).sort()] as const
    })
    return Object.fromEntries(await Promise.all(players))
  }
  const stored = () => app.settled().then(() => filesIn(folder))
  return { ...app, data, answer, addPlayer, save, look, tryToAdd, add, results, stored }
}

/** A teacher's computer, on which the Guest has become Ada, and Ada and Bo have played a handout. */
export async function school() {
  const app = computer()
  const { storage, registry } = app
  const ada = storage.roster.currentId
  storage.players.save({ currentId: ada, players: [{ ...guestWith(ada), name: 'Ada' }] })
  const path = app.write('Animals.txt')
  const { id } = registry.adopt(path)
  registry.setChoices(id, { sections: ['B'], corrections: [{ text: 'goat | cabra', play: false }] })
  await app.play(path)
  const ownId = valueOf(await app.lists.create(PETS))
  await app.lists.delete(valueOf(await app.lists.create({ ...PETS, title: 'Old' })))
  storage.teaching.set({ plan: null, mixes: [{ name: 'Both', listIds: [id, ownId] }] })
  storage.players.saveSettings({ ...DEFAULT_SETTINGS, theme: 'dark', lives: 9 })
  const waiting = [{ id: 'waits', listIds: [ownId], mode: NEW_SESSION.mode, play: null }]
  storage.player().session.set({ ...NEW_SESSION, listIds: [id], waiting })
  for (const player of [ada, app.addPlayer('Bo')]) await app.answer(player, id)
  return { ...app, id, ownId, path }
}
