import { Backpack, CalendarDays, Repeat } from '@lucide/vue'
import { computed, onScopeDispose, ref, type Component } from 'vue'
import { dictionaryLanguageOf } from '../../../shared/lists/bundled'
import { audienceOf } from '../../../shared/lists/covers'
import { dueLists } from '../../../shared/lists/shelving'
import { planFor, sizeOf } from '../../../shared/modes/practice/plan'
import { useDecks } from '../../game/decks'
import { useListOpener } from '../../game/list-opener'
import { useSession } from '../../game/store'
import { useWork } from '../../game/work'
import { useLibrary } from '../../lists/store'
import { useJournal } from '../../modes/daily/journal'
import { dailyLanguage } from '../../modes/daily/view'
import { planInWords } from '../../modes/practice/wording'
import { dueText } from '../../ui/due'
import { useLock } from '../../ui/shell/lock'
import { useMessages, useSettings } from '../../ui/shell/settings'

/** The library has any more. */
const MOST_OTHER_LISTS = 2

/** One thing that waits for the player. */
export interface Offer {
  key: string
  icon: Component
  title: string
  detail: string
  take(): Promise<void>
}

/** Nobody learns a dictionary. */
const isForLearning = (listId: string): boolean => audienceOf(listId) !== 'games'

/** The work that has been set, with what is due soonest first. */
function useWorkOffers() {
  const work = useWork()
  const t = useMessages()
  const isRead = ref(false)
  void work.refresh().finally(() => (isRead.value = true))
  return computed((): Offer[] | undefined => {
    if (!isRead.value) return undefined
    return (work.isOwn ? work.waiting : []).map(({ assignment: { id, title, due } }) => ({
      key: id,
      icon: Backpack,
      title,
      detail: `${t.value.modes.names.work} · ${dueText(due)}`,
      take: () => work.start(id),
    }))
  })
}

/** The day's practice of the open lists, once they have been read. */
function usePracticeOffer() {
  const session = useSession()
  const decks = useDecks()
  const t = useMessages()
  void decks.load(session.value.listIds)
  return computed((): Offer[] | undefined => {
    const { listIds } = session.value
    if (listIds.some(decks.isMissing)) return undefined
    const open = listIds.flatMap((id) => decks.byId.get(id) ?? [])
    const plan = listIds.some(isForLearning) && planFor({ ...session.dealContext(), decks: open })
    if (!plan || sizeOf(plan) === 0) return []
    const lists = session.lists.map(({ title }) => title).join(' + ')
    return [
      {
        key: 'practice',
        icon: Repeat,
        title: planInWords(plan.due.length, plan.fresh.length, t.value),
        detail: `${t.value.modes.names.practice} · ${lists}`,
        take: () => session.dispatch({ kind: 'start', choice: { kind: 'practice' } }),
      },
    ]
  })
}

/** The other lists that have most words due. They join the card as the library reads them. */
function useOtherLists() {
  const session = useSession()
  const library = useLibrary()
  const lock = useLock()
  const t = useMessages()
  library.contents = undefined
  library.isWanted = true
  void library.refresh()
  onScopeDispose(() => (library.isWanted = false))
  return computed((): Offer[] => {
    const { bundled = [], own = [], recent = [], folders = [] } = library.contents ?? {}
    const lists = [...own, ...recent, ...bundled, ...folders.flatMap((folder) => folder.lists)].filter(
      ({ id }) => isForLearning(id) && lock.offers(id) && !session.value.listIds.includes(id),
    )
    return dueLists(lists)
      .slice(0, MOST_OTHER_LISTS)
      .map(({ list, due }) => ({
        key: list.id,
        icon: Repeat,
        title: planInWords(due, 0, t.value),
        detail: `${t.value.modes.names.practice} · ${list.title}`,
        take: () => useListOpener().open([list.id], { kind: 'practice' }),
      }))
  })
}

/** The daily word, if it has not been played. It is for those who can read its language, and are not kept to other lists. */
function useDailyOffer() {
  const session = useSession()
  const settings = useSettings()
  const lock = useLock()
  const t = useMessages()
  const language = dailyLanguage()
  const journal = useJournal(() => language)
  return computed((): Offer[] | undefined => {
    if (!journal.results) return undefined
    const isTheirs = dictionaryLanguageOf(settings.ownLanguage) && settings.chosen.audience !== 'young'
    const isPlayed = journal.results.some(({ date }) => date === journal.today)
    if (isPlayed || lock.isLocked || !(isTheirs || journal.results.length > 0)) return []
    const days = journal.streaks?.current ?? 0
    return [
      {
        key: 'daily',
        icon: CalendarDays,
        title: t.value.modes.names.daily,
        detail: days > 0 ? t.value.daily.inARow({ days }) : t.value.daily.isReady,
        take: () => session.dispatch({ kind: 'start', choice: { kind: 'daily', setup: { language } } }),
      },
    ]
  })
}

/** What waits for the current player today. There is no answer until their lists and their log have been read. */
export function useOffers() {
  const parts = [useWorkOffers(), usePracticeOffer(), useDailyOffer(), useOtherLists()]
  return computed(() =>
    parts.every(({ value }) => value) ? parts.flatMap(({ value }) => value ?? []) : undefined,
  )
}
