<script setup lang="ts">
import { computed } from 'vue'
import type { ArchiveSummary } from '../../shared/archive/summary'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'

const props = defineProps<{ summary: ArchiveSummary }>()
const players = usePlayers()
const t = useMessages()

const columns = computed(() => {
  const words = t.value.archive
  const people = props.summary.players.map((player) => {
    const isNew = player.isNew || player.newAnswers > 0
    const news = player.isNew
      ? words.answers({ count: player.answers })
      : words.newAnswers({ count: player.newAnswers })
    const name = players.nameAndClassOf(player)
    return { name, isNew, detail: isNew ? news : words.isHere }
  })
  const lists = props.summary.lists.map(({ title, isNew }) => ({
    name: title,
    isNew,
    detail: isNew ? words.isNew : words.isHere,
  }))
  const { count, newCount } = props.summary.media
  const name = t.value.media.inArchive({ count })
  const media =
    count > 0 ? [{ name, isNew: newCount > 0, detail: newCount > 0 ? words.isNew : words.isHere }] : []
  return [
    { heading: words.players({ count: people.length }), rows: people },
    { heading: words.lists({ count: lists.length }), rows: [...lists, ...media] },
  ].filter(({ rows }) => rows.length > 0)
})
</script>

<template>
  <div class="columns">
    <section v-for="{ heading, rows } in columns" :key="heading">
      <h3>{{ heading }}</h3>
      <ul tabindex="0" :aria-label="heading">
        <li v-for="({ name, detail, isNew }, at) in rows" :key="at">
          <bdi class="one-line">{{ name }}</bdi>
          <span :class="isNew ? 'new' : 'soft'">{{ detail }}</span>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
  gap: 0.8rem 1.5rem;
}

ul {
  max-height: 14rem;
  overflow-y: auto;
}

li {
  display: flex;
  gap: 1em;
  align-items: baseline;
  justify-content: space-between;
  padding-block: 0.15rem;
  border-top: 0.09rem solid var(--faint-line);
}

li > span {
  flex: none;
  font-size: 0.85em;
}

.new {
  color: var(--accent);
}
</style>
