import { DICTIONARY, dictionaryLanguageOf, dictionaryOf } from '../../shared/lists/bundled'
import { withAttempt, withStars } from '../../shared/results/practice'
import type { Action } from '../../shared/game/session/actions'
import type { Effect, Feedback, Finished, Notice } from '../../shared/game/session/effects'
import { bridge } from '../bridge'
import { useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'
import { createSounds } from './sound/sounds'
import { useVoice } from './voice/store'
import { useDecks } from './decks'
import { useUnfinished } from './unfinished'

/** What the effects need of the session's store. */
interface Host {
  save(): void
  show(feedback: Feedback | undefined): void
  dispatch(action: Action): Promise<void>
}

function tell(notice: Notice, { dispatch }: Host): void {
  const notices = useNotices()
  const { modes, settings } = useMessages().value
  const offer = (label: string, action: Action) => ({ label, run: () => void dispatch(action) })
  switch (notice.code) {
    case 'none-that-hard':
      return notices.tell(settings.noneThatHard)
    case 'too-few-for-evil':
      return notices.warn(
        modes.evilTooSmall,
        offer(modes.useDictionary[dictionaryLanguageOf(notice.language) ?? 'en'], {
          kind: 'start',
          choice: { kind: 'evil' },
          listIds: [dictionaryOf(notice.language) ?? DICTIONARY],
        }),
      )
    case 'match-set-aside':
      return notices.offerUndo(modes.matchSetAside, offer(modes.undo, { kind: 'take-up', id: notice.id }))
    default:
      return notice satisfies never
  }
}

async function store({ record, attempt, award }: Finished, { dispatch }: Host): Promise<void> {
  await Promise.all([
    bridge.addRecord(record),
    attempt && useDecks().advance(record.listId, (progress) => withAttempt(progress, attempt)),
    award && useDecks().advance(award.listId, (progress) => withStars(progress, award)),
  ])
  await dispatch({ kind: 'recorded', id: record.id })
}

/** The one place where what a step asks of the world is done. */
export function createEffectRunner(host: Host): (effect: Effect) => void {
  const sounds = createSounds()
  return (effect) => {
    switch (effect.kind) {
      case 'save':
        return host.save()
      case 'record':
        return void useUnfinished().track(store(effect.finished, host))
      case 'progress':
        return void useDecks().advance(effect.listId, () => effect.progress)
      case 'feedback':
        return host.show(effect.feedback)
      case 'sound':
        return sounds.play(effect.name)
      case 'speak':
        return useVoice().say(effect.text, effect.language)
      case 'notice':
        return tell(effect.notice, host)
      case 'full-screen':
        return void bridge.setFullScreen(effect.isOn)
      default:
        return effect satisfies never
    }
  }
}
