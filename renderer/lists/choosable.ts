import { computed, type ComputedRef } from 'vue'
import { useSession } from '../game/store'
import { useLock } from '../ui/shell/lock'
import { useSettings } from '../ui/shell/settings'
import { languageName } from '../ui/options'
import { useLibrary } from './store'

/** A list as a form offers it, under the name of its group. */
export interface Choosable {
  id: string
  title: string
  group: string
}

/** Every list on offer, once: the teacher's own first, then the bundled ones, with those in the interface's language first. */
export function useChoosable(): ComputedRef<Choosable[]> {
  const library = useLibrary()
  const session = useSession()
  const settings = useSettings()
  const lock = useLock()
  return computed(() => {
    const words = settings.messages.library
    const { own = [], recent = [], folders = [], bundled = [] } = library.contents ?? {}
    const under =
      (group: string) =>
      ({ id, title }: Omit<Choosable, 'group'>) => ({ id, title, group })
    const byLanguage = Map.groupBy(bundled, ({ contents }) => contents?.language ?? 'en')
    const tags = new Set([settings.language, 'en', ...byLanguage.keys()])
    const all = [
      ...own.map(under(words.own)),
      ...recent.map(under(words.recent)),
      ...folders.flatMap(({ name, lists }) => lists.map(under(name))),
      ...[...tags].flatMap(
        (tag) => byLanguage.get(tag)?.map(under(languageName(tag, settings.language))) ?? [],
      ),
      ...session.lists.map(under(words.playing)),
    ]
    const once = [...Map.groupBy(all, ({ id }) => id).values()].flatMap((same) => same.slice(0, 1))
    return once.filter(({ id }) => lock.offers(id) || session.value.listIds.includes(id))
  })
}
