<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import SelectField from '../ui/SelectField.vue'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import { useKnownCount } from './known-count'
import { useWordSource } from './word-source'

const knownCount = useKnownCount()
const source = useWordSource()
const players = usePlayers()
const t = useMessages()
const player = shallowRef(source.player ?? players.current)
const options = computed(() => players.active.map((each) => [each, players.nameAndClassOf(each)] as const))

watch([player, () => source.read], ([chosen, read]) => read && knownCount.count(chosen, read.lists), {
  immediate: true,
})
</script>

<template>
  <SelectField
    v-if="options.length > 1"
    :label="t.report.player"
    :value="player"
    :options
    @choose="player = $event"
  />
</template>
