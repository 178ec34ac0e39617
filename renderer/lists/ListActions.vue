<script setup lang="ts">
import { computed } from 'vue'
import type { ListSummary, OpenList } from '../../shared/lists/library'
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

const actions = computed(() => {
  const { list, shelf } = props
  const isReady = list.state !== 'unavailable' && list.state !== 'unreadable'
  const isOwn = list.origin === 'own'
  const { listIds } = session.value
  const edit = () => withList(async (read) => (await loadEditor()).edit(read))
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
    ['rename', isReady && isOwn, () => dialogs.open({ name: 'rename', props: { list } })],
    ['copy', isReady, () => library.copy(list)],
    ['export', isReady, () => library.exportList(list.id)],
    ['delete', isOwn, () => library.remove(list)],
    ['forget', shelf === 'recent', () => library.forget(list.id)],
    ['open', !isReady, () => opener.chooseFiles()],
  ] as const
  return all.flatMap(([name, isOffered, act]) => (isOffered ? { label: t.value.library[name], act } : []))
})
</script>

<template>
  <button
    v-for="{ label, act } in actions"
    :key="label"
    type="button"
    class="quiet"
    :popovertarget="menu"
    @click="act()"
  >
    {{ label }}
  </button>
</template>
