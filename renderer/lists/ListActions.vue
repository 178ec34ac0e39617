<script setup lang="ts">
import { computed } from 'vue'
import type { ListSummary, OpenList } from '../../shared/lists/library'
import { MOST_EDITED } from '../../shared/lists/draft'
import { useNotices } from '../ui/shell/notices'
import { loadEditor } from './editor/load'
import { useListOpener } from '../game/list-opener'
import { useListLoader } from '../game/list-loader'
import { useSession } from '../game/store'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import type { Shelf } from './shelves'
import { useLibrary } from './store'

const props = defineProps<{ list: ListSummary; shelf: Shelf['kind']; menu: string }>()
const session = useSession()
const library = useLibrary()
const opener = useListOpener()
const loader = useListLoader()
const dialogs = useDialogs()
const t = useMessages()

async function withList(use: (list: OpenList) => unknown): Promise<void> {
  const [list] = await loader.readAll([props.list.id])
  if (list) use(list)
}

function openMedia(list: OpenList): void {
  if (list.count > MOST_EDITED) useNotices().warn(t.value.media.tooManyWords({ most: MOST_EDITED }))
  else dialogs.open({ name: 'media', props: { list } })
}

const actions = computed(() => {
  const { list, shelf } = props
  const isReady = list.state !== 'unavailable' && list.state !== 'unreadable'
  const isOwn = list.origin === 'own'
  const { listIds } = session.value
  const edit = () => withList(async (read) => (await loadEditor()).edit(read))
  const forget = () =>
    list.media === 'added'
      ? dialogs.open({ name: 'erase', props: { list, isDeleted: false } })
      : library.forget(list.id)
  const labels = { ...t.value.library, media: t.value.media.title }
  const all = [
    ['practise', isReady, () => opener.open([list.id], { kind: 'practice' })],
    ['mixIn', isReady && !listIds.includes(list.id), () => opener.mixIn(list.id)],
    [
      'direction',
      isReady,
      () => withList((read) => dialogs.open({ name: 'direction', props: { list: read } })),
    ],
    ['preview', list.state !== 'unavailable', () => opener.previewAlone(list.id)],
    [isOwn ? 'edit' : 'editCopy', isReady, edit],
    ['media', isReady, () => withList(openMedia)],
    ['rename', isReady && isOwn, () => dialogs.open({ name: 'rename', props: { list } })],
    ['copy', isReady, () => library.copy(list)],
    ['export', isReady, () => library.exportList(list)],
    ['delete', isOwn, () => library.remove(list)],
    ['forget', shelf === 'recent', forget],
    ['open', !isReady, () => opener.chooseFiles()],
  ] as const
  return all.flatMap(([name, isOffered, act]) => (isOffered ? { label: labels[name], act } : []))
})
</script>

<template>
  <button
    v-for="{ label, act } in actions"
    :key="label"
    type="button"
    class="quiet"
    :popovertarget="menu"
    popovertargetaction="hide"
    @click="act()"
  >
    {{ label }}
  </button>
</template>
