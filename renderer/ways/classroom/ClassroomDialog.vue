<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { ref } from 'vue'
import { FEWEST_TEAMS, MOST_TEAMS } from '../../../shared/ways/classroom'
import { FINISHING_BONUS } from '../../../shared/ways/team-scores'
import { cleanText } from '../../../shared/wordfile/entry'
import ChoiceField from '../../controls/ChoiceField.vue'
import IconButton from '../../controls/IconButton.vue'
import ModalDialog from '../../controls/ModalDialog.vue'
import { useSession } from '../../session/store'
import { useDialogs } from '../../shell/dialogs'
import { useMessages } from '../../shell/settings'

const LENGTHS = [1, 3, 5, 10, 15, 20].map((words) => [words, String(words)] as const)

const session = useSession()
const dialogs = useDialogs()
const t = useMessages()
const match = session.value.mode.kind === 'classroom' ? session.value.mode : undefined
const teams = ref([...(match?.teams ?? ['', ''])])
const words = ref(match?.words ?? 5)
const nameOf = (index: number): string => cleanText(teams.value[index] ?? '') || t.value.modes.team(index + 1)

async function start(): Promise<void> {
  const setup = { teams: teams.value.map((_, index) => nameOf(index)), words: words.value }
  await session.dispatch({ kind: 'start', choice: { kind: 'classroom', setup } })
  dialogs.closeAll()
}
</script>

<template>
  <ModalDialog :title="t.modes.names.classroom" size="medium" @submit="start">
    <div class="teams">
      <div v-for="(_, index) in teams" :key="index" class="team">
        <input
          v-model="teams[index]"
          :aria-label="t.modes.team(index + 1)"
          :placeholder="t.modes.team(index + 1)"
          maxlength="24"
          dir="auto"
          :autofocus="index === 0"
        />
        <IconButton
          v-if="teams.length > FEWEST_TEAMS"
          :icon="X"
          :label="t.modes.removeTeam(nameOf(index))"
          @click="teams.splice(index, 1)"
        />
      </div>
      <button v-if="teams.length < MOST_TEAMS" type="button" data-repeats @click="teams.push('')">
        <Plus aria-hidden="true" />{{ t.modes.addTeam }}
      </button>
    </div>
    <ChoiceField :label="t.modes.wordsInMatch" :value="words" :options="LENGTHS" @choose="words = $event" />
    <p class="soft">{{ t.modes.scoring(FINISHING_BONUS) }}</p>
    <template #buttons>
      <button type="button" @click="dialogs.close()">{{ t.modes.back }}</button>
      <button class="primary">{{ t.modes.start }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.teams {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  gap: 0.6rem;
}

.team {
  display: flex;
}

input {
  width: 100%;
}
</style>
