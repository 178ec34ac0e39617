import type { AppEvent, Startup } from '../../shared/ipc/contract'
import { EMPTY_DRAFT } from '../../shared/state/draft'
import { bridge } from '../bridge'
import { useDealer } from '../game/dealer'
import { useGame } from '../game/store'
import { useTimer } from '../game/timer'
import { useOpening } from '../library/opening'
import { useReading } from '../library/reading'
import { useModes } from '../modes/store'
import { useSettings } from '../settings/store'
import { afterPaint } from './after-paint'
import { loadEditor, run } from './commands'
import { useNotices } from './notices'
import { useSystem } from './system'

/** How long the first screen waits for its list, so that a small one shows no other round first. */
const PATIENCE_MS = 300

async function handle(event: AppEvent): Promise<void> {
  if (event.kind === 'command') run(event.command)
  else if (event.kind === 'open') await useOpening().open(event.ids)
  else if (event.kind === 'reading') useReading().fraction = event.fraction
  else if (event.kind === 'storage')
    useNotices().add({ kind: 'storage', text: useSettings().messages.app.storage[event.notice] })
}

function restore({ settings, game, systemLanguages, isMac, version, launchedAt }: Startup): void {
  useSystem().$patch({ languages: systemLanguages, isMac, version, launchedAt })
  useSettings().chosen = settings
  useGame().saved = game
  // A timed round waits for its player to come back.
  useTimer().toggle()
  if (game.mode.kind === 'classroom') void bridge.setFullScreen(true)
}

/** Opens the files named at launch. Failing that, takes up the saved round or deals the first. */
async function begin(events: AppEvent[]): Promise<void> {
  const [game, modes] = [useGame(), useModes()]
  await Promise.all(events.map(handle))
  if (!game.play && game.mode.kind !== 'duel') await modes.start(game.mode)
  else afterPaint(() => void useDealer().load())
}

/** Brings the page up where the player left off. */
export async function launch(show: () => void): Promise<void> {
  bridge.onEvent((event) => void handle(event))
  // With its typeface at hand, the first screen is laid out once.
  const typefaces = ['1em Andika', 'bold 1em Andika'].map((font) => document.fonts.load(font))
  const [startup] = await Promise.all([bridge.start(), Promise.allSettled(typefaces)])
  const { draft, events } = startup
  restore(startup)
  await Promise.race([begin(events), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
  show()
  if (draft) (await loadEditor()).open(draft, EMPTY_DRAFT)
}
