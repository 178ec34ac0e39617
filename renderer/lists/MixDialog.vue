<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { LONGEST_MIX_NAME, withMix, type MixProblem } from '../../shared/lists/mixes'
import { bridge } from '../bridge'
import ModalDialog from '../ui/ModalDialog.vue'
import { useSession } from '../game/store'
import { useTeaching } from '../game/teaching'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import ListChecks from './ListChecks.vue'

const teaching = useTeaching()
const dialogs = useDialogs()
const t = useMessages()
const name = ref('')
const listIds = shallowRef([...useSession().value.listIds])
const problem = ref<MixProblem>()

async function save(): Promise<void> {
  const mixes = withMix(teaching.mixes, { name: name.value, listIds: listIds.value })
  problem.value = mixes.ok ? undefined : mixes.problem
  if (!mixes.ok) return
  await Promise.all([teaching.keepMixes(mixes.value), bridge.markUsed(listIds.value)])
  if (dialogs.top?.name === 'mix') dialogs.close()
}
</script>

<template>
  <ModalDialog :title="t.mixes.newMix" size="medium" @submit="save">
    <label class="field">
      <span>{{ t.mixes.name }}</span>
      <input v-model="name" dir="auto" :maxlength="LONGEST_MIX_NAME" autofocus />
    </label>
    <ListChecks v-model="listIds" />
    <template #buttons>
      <p v-if="problem" class="problem" role="alert">{{ t.mixes.problem[problem] }}</p>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary">{{ t.mixes.save }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.problem {
  flex: 1 1 12rem;
}
</style>
