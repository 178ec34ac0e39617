<!-- One sitting of a test: each word, what was typed, and the way to mark it otherwise. -->
<script setup lang="ts">
import { ArrowLeft, Check, X } from '@lucide/vue'
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Player } from '../../../shared/players/roster'
import type { Answer } from '../../../shared/results/events'
import type { Mark } from '../../../shared/results/marks'
import { notesOn } from '../../../shared/results/marks-text'
import { bridge } from '../../bridge'
import { useLog } from '../../game/log'
import { focusThrough } from '../../ui/focus-through'
import IconButton from '../../ui/IconButton.vue'
import PlayerBadge from '../../ui/PlayerBadge.vue'
import { usePlayers } from '../../ui/shell/players'
import { useMessages, useSettings } from '../../ui/shell/settings'
import ResultsTable from '../ResultsTable.vue'

const props = defineProps<{ player: Player; mark: Mark; title: string }>()
const emit = defineEmits<{ back: []; changed: [] }>()
const players = usePlayers()
const settings = useSettings()
const t = useMessages()
const table = useTemplateRef('table')
const answers = shallowRef<Answer[]>([])
const facts = computed(() => {
  const date = new Date(props.mark.at).toLocaleString(settings.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  })
  return [props.title, date, ...notesOn(props.mark, t.value)].join(' · ')
})

async function read(): Promise<void> {
  answers.value = await bridge.readTestAnswers(props.player.id, props.mark.id)
}

async function overrule({ id, won }: Answer): Promise<void> {
  await bridge.overrule(props.player.id, id, !won)
  emit('changed')
  await Promise.all([read(), useLog().reread()])
}

void read()
onMounted(() => focusThrough(table.value?.$el))
</script>

<template>
  <div class="row">
    <IconButton :icon="ArrowLeft" :label="t.marks.back" @click="emit('back')" />
    <PlayerBadge :player />
    <h3 role="status">
      <bdi>{{ players.nameOf(player) }}</bdi>: {{ t.spelling.mark({ right: mark.right, words: mark.size }) }}
    </h3>
    <p class="soft">{{ facts }}</p>
  </div>
  <ResultsTable ref="table" :label="t.spelling.answers">
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t.statistics.columns.word }}</th>
          <th scope="col">{{ t.statistics.columns.typed }}</th>
          <th scope="col">{{ t.marks.askedBy }}</th>
          <th scope="col" colspan="2">{{ t.statistics.columns.result }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="answer in answers" :key="answer.id">
          <th scope="row">
            <bdi>{{ answer.reversed ?? answer.word }}</bdi>
            <small v-if="answer.reversed" class="soft"
              ><bdi>{{ answer.word }}</bdi></small
            >
          </th>
          <td>
            <bdi v-if="answer.typed">{{ answer.typed.join(' / ') }}</bdi>
            <span v-else class="soft">{{ t.spelling.noAnswer }}</span>
          </td>
          <td class="soft">{{ t.marks.given[answer.given] }}</td>
          <td>
            <span class="result" :class="answer.won ? 'right' : 'problem'">
              <component :is="answer.won ? Check : X" aria-hidden="true" />{{
                answer.won ? t.play.right : t.play.wrong
              }}
            </span>
            <small v-if="answer.overruledBy" class="soft">{{ t.marks.changedBy[answer.overruledBy] }}</small>
          </td>
          <td class="change">
            <button type="button" class="quiet" @click="overrule(answer)">
              {{ answer.won ? t.marks.markWrong : t.marks.markRight }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </ResultsTable>
</template>

<style scoped>
.result {
  display: flex;
  gap: 0.3em;
  align-items: center;
}

.right {
  color: var(--accent);
}

table .change {
  padding-block: 0;
  text-align: end;
}

.change button {
  text-decoration: underline;
}
</style>
