<!-- A player's own work: what waits, how far they are, and what they have finished. -->
<script setup lang="ts">
import { Check, Send } from '@lucide/vue'
import { hasTestLeft, isFinished, isToHandIn, isWaiting, type Work } from '../../../shared/players/tasks/work'
import { useWork } from '../../game/work'
import { dueText } from '../../ui/due'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import WorkProgress from './WorkProgress.vue'

const work = useWork()
const players = usePlayers()
const dialogs = useDialogs()
const t = useMessages()

const hasAnswers = ({ tries, marks, begun }: Work): boolean =>
  tries.length + marks.length > 0 || begun !== undefined

function action(one: Work): string {
  const { start, goOn, open } = t.value.work
  if (isFinished(one)) return open
  return hasAnswers(one) ? goOn : start
}

async function start({ assignment }: Work): Promise<void> {
  await work.start(assignment.id)
  dialogs.closeAll()
}

void work.refresh()
</script>

<template>
  <ModalDialog :title="t.work.titleFor({ name: players.nameOf(players.current) })" size="medium">
    <ul class="stack">
      <li
        v-for="(one, place) in work.all"
        :key="one.assignment.id"
        class="task row"
        :class="{ waits: isWaiting(one) }"
      >
        <div class="about">
          <h3 :id="`task-${place}`">
            <bdi>{{ one.assignment.title }}</bdi>
          </h3>
          <div class="row facts">
            <p v-if="isFinished(one)" class="finished"><Check aria-hidden="true" />{{ t.work.finished }}</p>
            <template v-else>
              <p>{{ dueText(one.assignment.due) }}</p>
              <WorkProgress v-if="one.assignment.learn" :work="one" />
              <p v-if="one.assignment.test" class="soft">{{ t.work.testToCome }}</p>
            </template>
            <p v-for="{ id, right, size } in one.marks" :key="id">
              {{ t.spelling.mark({ right, words: size }) }}
            </p>
            <p v-if="isFinished(one) && hasTestLeft(one)" class="soft">{{ t.tasks.mayRetake }}</p>
          </div>
        </div>
        <button
          v-if="one.isReceived && hasAnswers(one)"
          type="button"
          :class="{ primary: isToHandIn(one) }"
          :aria-describedby="`task-${place}`"
          @click="work.handIn(one.assignment.id)"
        >
          <Send aria-hidden="true" />{{ one.isHandedIn ? t.work.handInAgain : t.work.handIn }}
        </button>
        <button
          type="button"
          :class="{ primary: isWaiting(one) && !isToHandIn(one) }"
          :aria-describedby="`task-${place}`"
          :autofocus="place === 0"
          @click="start(one)"
        >
          {{ action(one) }}
        </button>
      </li>
    </ul>
    <template v-if="work.waiting.length > 0" #buttons>
      <button type="button" class="quiet" @click="dialogs.close()">{{ t.work.later }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  gap: 0.5rem;
}

li {
  padding: 0.6rem 0.9rem;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.9rem;
}

.waits {
  border-color: var(--accent);
  background: var(--card);
}

.about {
  flex: 1 1 14rem;
  overflow-wrap: anywhere;
}

.facts {
  gap: 0.1rem 1rem;
}

.finished {
  display: flex;
  gap: 0.3em;
  align-items: center;
  color: var(--accent);
}
</style>
