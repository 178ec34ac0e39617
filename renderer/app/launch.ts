import type { AppEvent, Startup } from '../../shared/ipc/contract'
import { EMPTY_DRAFT } from '../../shared/lists/draft'
import { bridge } from '../bridge'
import { loadEditor } from '../lists/editor/load'
import { useListOpener } from '../game/list-opener'
import { useSession } from '../game/store'
import { useTeaching } from '../game/teaching'
import { useMedia } from '../ui/media/store'
import { afterFirstPaint } from '../ui/shell/after-paint'
import { useLock } from '../ui/shell/lock'
import { useNotices } from '../ui/shell/notices'
import { usePlayers } from '../ui/shell/players'
import { useImportProgress } from '../ui/shell/import-progress'
import { useSettings } from '../ui/shell/settings'
import { useSystem } from '../ui/shell/system'
import { useVoice } from '../game/voice/store'
import { prepareFirstLaunch } from '../players/welcome/first-launch'
import { run } from './commands'
import { useLog } from '../game/log'

/** How long the first screen waits for its list, so that a small one shows no other round first. */
const PATIENCE_MS = 300

async function handle(event: AppEvent): Promise<void> {
  if (event.kind === 'command') run(event.command)
  else if (event.kind === 'open') await useListOpener().open(event.ids)
  else if (event.kind === 'same-lists') await useListOpener().followJoins(event.sameAs)
  else if (event.kind === 'import-progress') useImportProgress().fraction = event.fraction
  else if (event.kind === 'scale') void useMedia().scaleForMain(event.ticket, event.bytes)
  else if (event.kind === 'gathering') useNotices().tell(useSettings().messages.media.gathering)
  else if (event.kind === 'broken-media') useMedia().warnOfBroken(event.title, event.words)
  else if (event.kind === 'storage')
    useNotices().add({ kind: 'storage', text: useSettings().messages.app.storage[event.notice] })
}

/** Takes up what was stored, and loads the player's language. */
async function restore(): Promise<Startup> {
  const startup = await bridge.start()
  const { settings, systemLanguages, region, isMac, version } = startup
  useSystem().$patch({ languages: systemLanguages, region, isMac, version })
  useSettings().chosen = settings
  await useSettings().loadLanguage()
  useSession().value = startup.session
  Object.assign(useTeaching(), startup.teaching)
  useLock().listIds = startup.lockedLists
  usePlayers().roster = startup.roster
  return startup
}

/** Opens the files named at launch. Failing that, takes up the saved round or deals the first. */
async function begin({ events, ending }: Startup): Promise<void> {
  const session = useSession()
  const has = (wanted: AppEvent['kind']): boolean => events.some(({ kind }) => kind === wanted)
  if (has('first-launch')) prepareFirstLaunch(has('open'))
  const launched = session.value.play && session.dispatch({ kind: 'launch', ending })
  const { listIds } = session.value
  await Promise.all([launched, ...events.map(handle)])
  if (!session.value.play) await session.dispatch({ kind: 'launch' })
  if (session.value.listIds === listIds) afterFirstPaint(() => void useListOpener().loadSaved())
}

/** Brings the page up where the player left off. */
export async function launch(show: () => void): Promise<void> {
  const restored = restore()
  bridge.onEvent((event) => void restored.then(() => handle(event)))
  // With its typeface at hand, the first screen is laid out once.
  const typefaces = ['1em Andika', 'bold 1em Andika'].map((font) => document.fonts.load(font))
  const [startup] = await Promise.all([restored, Promise.allSettled(typefaces)])
  await Promise.race([begin(startup), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
  show()
  afterFirstPaint(() => void useLog().startOver())
  useVoice().prepare()
  if (startup.draft) (await loadEditor()).open(startup.draft, EMPTY_DRAFT)
}
