<script setup lang="ts">
import { computed } from 'vue'
import type { ListSummary, OpenList } from '../../shared/library/library'
import { loadEditor } from '../app/commands'
import { useDialogs } from '../app/dialogs'
import { useGame } from '../game/store'
import { useMessages } from '../settings/store'
import { useOpening } from './opening'
import { useReading } from './reading'
import type { Shelf } from './shelves'
import { useLibrary } from './store'

const props = defineProps<{ list: ListSummary; shelf: Shelf['kind']; menu: string }>()
const [game, library, opening, reading] = [useGame(), useLibrary(), useOpening(), useReading()]
const [dialogs, t] = [useDialogs(), useMessages()]

async function withList(use: (list: OpenList) => unknown): Promise<void> {
  const [list] = await reading.readAll([props.list.id])
  if (list) use(list)
}

const actions = computed(() => {
  const { list, shelf } = props
  const [isReady, isOwn] = [list.state === 'ready' || list.state === 'waiting', list.origin === 'own']
  const { listIds } = game.saved
  const edit = () => withList(async (read) => (await loadEditor()).edit(read))
  const all = [
    ['practise', isReady, () => opening.open([list.id], 'practice')],
    ['mixIn', isReady && !listIds.includes(list.id), () => opening.open([...listIds, list.id])],
    ['preview', list.state !== 'unavailable', () => opening.preview({ listId: list.id, mix: [list.id] })],
    [isOwn ? 'edit' : 'editCopy', isReady, edit],
    ['rename', isReady && isOwn, () => dialogs.open({ name: 'rename', props: { list } })],
    ['copy', isReady, () => library.copy(list)],
    ['export', isReady, () => library.exportList(list.id)],
    ['delete', isOwn, () => library.remove(list)],
    ['forget', shelf === 'recent', () => library.forget(list.id)],
    ['open', !isReady, () => opening.chooseFiles()],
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
