<!-- Between a task's words and its test, and at its end. -->
<script setup lang="ts">
import { CircleCheck, ClipboardCheck, RotateCcw, Send } from '@lucide/vue'
import { computed } from 'vue'
import { CLASSIC } from '../../../shared/modes/modes'
import type { WorkCommand, WorkMode } from '../../../shared/modes/work'
import { hasTestLeft, isFinished } from '../../../shared/players/tasks/work'
import { useSession } from '../../game/store'
import { useWork } from '../../game/work'
import ScreenHeading from '../../play/ScreenHeading.vue'
import { useMessages } from '../../ui/shell/settings'
import TestMark from '../spelling/TestMark.vue'
import WorkProgress from './WorkProgress.vue'

const props = defineProps<{ mode: WorkMode }>()
const session = useSession()
const work = useWork()
const t = useMessages()
const isDone = computed(() => isFinished(props.mode))
const isHandedIn = computed(() =>
  work.all.some(({ assignment, isHandedIn }) => assignment.id === props.mode.assignment.id && isHandedIn),
)
const isToHandIn = computed(() => isDone.value && props.mode.isReceived && !isHandedIn.value)

const advice = computed(() => {
  const { assignment, marks, isReceived } = props.mode
  if (!isDone.value) return t.value.work.testsLeft({ count: assignment.sittings - marks.length })
  if (!isReceived) return t.value.work.teacherHasIt
  return isHandedIn.value ? t.value.work.isHandedIn : t.value.work.nowHandIn
})

const tell = (command: WorkCommand): Promise<void> =>
  session.dispatch({ kind: 'command', mode: 'work', command })
</script>

<template>
  <component
    :is="mode.test ? TestMark : 'section'"
    :test="mode.test"
    class="work"
    :class="{ alone: !mode.test }"
  >
    <template v-if="!mode.test">
      <component :is="isDone ? CircleCheck : ClipboardCheck" class="sign" aria-hidden="true" />
      <ScreenHeading class="heading" aria-describedby="advice">
        {{ isDone ? t.work.haveFinished : t.work.ready }}
      </ScreenHeading>
      <p v-for="({ right, size }, place) in mode.marks" :key="place" class="mark">
        {{ t.asking.test }} · <b>{{ t.spelling.mark({ right, words: size }) }}</b>
      </p>
      <WorkProgress v-if="mode.assignment.learn && mode.marks.length === 0" :work="mode" />
    </template>
    <p id="advice" class="advice" role="status">
      <b v-if="mode.test">{{ t.work.haveFinished }}</b> {{ advice }}
    </p>
    <div class="row">
      <button
        v-if="isDone && mode.isReceived"
        type="button"
        :class="{ primary: isToHandIn }"
        @click="work.handIn(mode.assignment.id)"
      >
        <Send aria-hidden="true" />{{ isHandedIn ? t.work.handInAgain : t.work.handIn }}
      </button>
      <button v-if="hasTestLeft(mode)" type="button" :class="{ primary: !isDone }" @click="tell('take-test')">
        {{ isDone ? t.spelling.testAgain : t.work.startTest }}
      </button>
      <button v-if="mode.assignment.learn" type="button" @click="tell('learn-again')">
        <RotateCcw aria-hidden="true" />{{ t.work.learnAgain }}
      </button>
      <button
        type="button"
        :class="{ primary: isDone && !isToHandIn }"
        @click="session.dispatch({ kind: 'start', choice: CLASSIC })"
      >
        {{ t.work.playOn }}
      </button>
    </div>
  </component>
</template>

<style scoped>
.alone {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  align-items: center;
  justify-content: center;
  padding: 0 1rem 2rem;
}

.sign {
  font-size: 5rem;
  color: var(--accent);
  stroke-width: 1.3;
}

.heading {
  font-size: 2.4rem;
  color: var(--accent);
  text-align: center;
}

.mark {
  font-size: 1.4rem;
}

.advice {
  margin-bottom: 0.7rem;
  font-size: 1.15rem;
  text-align: center;
}

.row {
  justify-content: center;
  font-size: 1.1rem;
}
</style>
