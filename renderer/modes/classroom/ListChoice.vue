<script setup lang="ts">
import { computed, useId } from 'vue'
import { mixOf } from '../../../shared/lists/mixes'
import { useChoosable } from '../../lists/choosable'
import { useSession } from '../../game/store'
import { useTeaching } from '../../game/teaching'
import { useLock } from '../../ui/shell/lock'
import { useMessages } from '../../ui/shell/settings'

const listIds = defineModel<string[]>({ required: true })
const session = useSession()
const teaching = useTeaching()
const lock = useLock()
const lists = useChoosable()
const t = useMessages()
const id = useId()
const keyOf = (ids: readonly string[]): string => ids.toSorted().join(' ')

/** The lists in play, where they are no one list and no saved mix. */
const unsaved = computed(() => {
  const ids = session.value.listIds
  const isListed = ids.length === 1 ? lists.value.some(({ id }) => id === ids[0]) : mixOf(teaching.mixes, ids)
  const first = session.lists[0]?.title ?? t.value.library.playing
  return isListed
    ? []
    : [
        {
          name: ids.length > 1 ? t.value.play.mixed({ title: first, others: ids.length - 1 }) : first,
          listIds: ids,
        },
      ]
})

const options = computed(() => {
  const mixes = [...unsaved.value, ...teaching.mixes.filter((mix) => mix.listIds.every(lock.offers))]
  return [
    ...mixes.map((mix) => ({ ...mix, group: t.value.mixes.title })),
    ...lists.value.map(({ id, title, group }) => ({ name: title, listIds: [id], group })),
  ]
})

const chosen = computed({
  get: () => keyOf(listIds.value),
  set: (key) =>
    (listIds.value = options.value.find((option) => keyOf(option.listIds) === key)?.listIds ?? listIds.value),
})
</script>

<template>
  <div class="field">
    <label :for="id">{{ t.classroom.list }}</label>
    <select :id v-model="chosen">
      <optgroup
        v-for="[group, members] in Map.groupBy(options, ({ group }) => group)"
        :key="group"
        :label="group"
      >
        <option v-for="(option, index) in members" :key="index" :value="keyOf(option.listIds)">
          {{ option.name }}
        </option>
      </optgroup>
    </select>
  </div>
</template>
