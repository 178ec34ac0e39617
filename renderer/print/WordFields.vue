<script setup lang="ts">
import { computed } from 'vue'
import { MOST_UNASKED } from '../../shared/print/words'
import ChoiceField from '../ui/ChoiceField.vue'
import SelectField from '../ui/SelectField.vue'
import { useSession } from '../game/store'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import SectionChoice from '../modes/classroom/SectionChoice.vue'
import CountField from './CountField.vue'
import { usePrint } from './store'
import { useWordSource } from './word-source'

const store = usePrint()
const source = useWordSource()
const session = useSession()
const players = usePlayers()
const t = useMessages()
const total = computed(() => source.read?.pool.count ?? 0)
const sectioned = computed(() => session.lists.filter(({ sections }) => sections.length > 1))
const sources = computed(() => [
  [null, t.value.print.wholeList] as const,
  ...players.active.map((player) => {
    const name = players.nameAndClassOf(player)
    return [player.id, t.value.print.missedBy({ name })] as const
  }),
])
const orders = computed(() => [
  [true, t.value.print.atRandom] as const,
  [false, t.value.print.inOrder] as const,
])
</script>

<template>
  <SelectField
    :label="t.print.words"
    :value="source.player?.id ?? null"
    :options="sources"
    @choose="source.choosePlayer"
  />
  <SectionChoice
    v-for="list in sectioned"
    :key="list.id"
    :list
    :model-value="source.sectionsOf(list)"
    @update:model-value="source.tick(list, $event)"
  />
  <template v-if="total > MOST_UNASKED">
    <ChoiceField
      :label="t.print.which({ words: total })"
      :value="store.wanted.isRandom"
      :options="orders"
      @choose="store.wanted.isRandom = $event"
    />
    <div class="pair">
      <CountField
        :label="t.print.howMany"
        :value="store.taking.count"
        :most="Math.min(total, store.kind?.mostWords ?? total)"
        @choose="store.wanted.count = $event"
      />
      <button v-if="store.wanted.isRandom" type="button" @click="store.wanted.seed++">
        {{ t.print.pickAgain }}
      </button>
      <CountField
        v-else
        :label="t.print.first"
        :value="store.wanted.first"
        :most="total"
        @choose="store.wanted.first = $event"
      />
    </div>
  </template>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 2fr 3fr;
  gap: 0.5rem;
  align-items: end;
}
</style>
