import { DICTIONARY, dictionaryLanguageOf, dictionaryOf } from '../../shared/lists/bundled'
import type { Action } from '../../shared/game/session/actions'
import type { Effect, Feedback, Notice } from '../../shared/game/session/effects'
import { bridge } from '../bridge'
import { useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'
import { createSounds } from './sound/sounds'
import { useVoice } from './voice/store'
import { useLog } from './log'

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

/** The one place where what a step asks of the world is done. */
export function createEffectRunner(host: Host): (effect: Effect) => void {
  const sounds = createSounds()
  return (effect) => {
    switch (effect.kind) {
      case 'save':
        return host.save()
      case 'log':
        return void useLog().add(effect.events)
      case 'was-right':
        return void useLog().sayWasRight(effect.roundId)
      case 'feedback':
        return host.show(effect.feedback)
      case 'sound':
        return sounds.play(effect.name)
      case 'speak':
        return useVoice().say(effect.parts, effect.language)
      case 'notice':
        return tell(effect.notice, host)
      case 'full-screen':
        return void bridge.setFullScreen(effect.isOn)
      default:
        return effect satisfies never
    }
  }
}
