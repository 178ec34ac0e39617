<script setup lang="ts">
import * as v from 'valibot'
import { computed, ref, shallowRef } from 'vue'
import { FEWEST_PIN_DIGITS, MOST_PIN_DIGITS, PinSchema } from '../../../shared/players/lock'
import { bridge } from '../../bridge'
import ModalDialog from '../../ui/ModalDialog.vue'
import ListChecks from '../../lists/ListChecks.vue'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { useLock } from '../../ui/shell/lock'
import { useNotices } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'
import PinField from './PinField.vue'

const lock = useLock()
const session = useSession()
const dialogs = useDialogs()
const notices = useNotices()
const t = useMessages()
const hadLock = lock.listIds !== null
const listIds = shallowRef([...(lock.listIds ?? session.value.listIds)])
const pin = ref('')
const again = ref('')
const wasTried = ref(false)

const problem = computed(() => {
  const { noLists, badPin, differ } = t.value.lock
  const isKept = hadLock && pin.value === ''
  if (listIds.value.length === 0) return noLists
  if (!isKept && !v.is(PinSchema, pin.value))
    return badPin({ fewest: FEWEST_PIN_DIGITS, most: MOST_PIN_DIGITS })
  return pin.value === again.value ? '' : differ
})

async function close(lists: string[] | null, news: string): Promise<void> {
  lock.listIds = lists
  lock.isTeacherIn = false
  dialogs.closeAll()
  notices.tell(news)
  await session.confine()
}

async function set(): Promise<void> {
  wasTried.value = true
  if (problem.value) return
  await Promise.all([bridge.markUsed(listIds.value), bridge.setLock(listIds.value, pin.value || null)])
  await close(listIds.value, t.value.lock.isOn({ lists: listIds.value.length }))
}

async function remove(): Promise<void> {
  await bridge.removeLock()
  await close(null, t.value.lock.isOff)
}
</script>

<template>
  <ModalDialog :title="t.lock.title" size="medium" @submit="set">
    <p>{{ t.lock.about }} {{ t.lock.noSecurity }}</p>
    <ListChecks v-model="listIds" class="choice" />
    <div class="fields">
      <PinField v-model="pin" :label="hadLock ? t.lock.newPin : t.lock.pin" autofocus />
      <PinField v-model="again" :label="t.lock.pinAgain" />
    </div>
    <p class="soft note">
      <b>{{ t.lock.forgot }}</b> {{ t.lock.whereToClear }}
    </p>
    <template #buttons>
      <p v-if="wasTried && problem" class="problem" role="alert">{{ problem }}</p>
      <button v-if="hadLock" type="button" @click="remove">{{ t.lock.remove }}</button>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary">{{ t.lock.lock }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.large .choice {
  flex-grow: 1;
}

.note {
  font-size: 0.85em;
}

.problem {
  flex: 1 1 12rem;
}
</style>
