<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ArchiveSummary, ShownPlayer } from '../../shared/archive/summary'
import { bridge } from '../bridge'
import { useSwitching } from '../players/switching'
import ChoiceField from '../ui/ChoiceField.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { useNotices } from '../ui/shell/notices'
import { useMessages, useSettings } from '../ui/shell/settings'
import ArchiveContents from './ArchiveContents.vue'
import { useArchives } from '../game/archives'

const props = defineProps<{ id: string; summary: ArchiveSummary; others: string[] }>()
const dialogs = useDialogs()
const notices = useNotices()
const settings = useSettings()
const t = useMessages()
const isAdding = ref(false)
/** For each player who is asked about, the one here who is the same person, or `null` for someone else. */
const answers = ref<Record<string, string | null>>({})
const isAnswered = computed(() => props.summary.questions.every(({ theirs }) => theirs.id in answers.value))
const date = computed(() =>
  new Date(props.summary.madeAt).toLocaleDateString(settings.language, { dateStyle: 'long' }),
)
const hasNews = computed(
  () =>
    props.summary.media.newCount > 0 ||
    props.summary.lists.some(({ isNew }) => isNew) ||
    props.summary.players.some(({ isNew, newAnswers }) => isNew || newAnswers > 0),
)

function described(player: ShownPlayer): string {
  const details = [player.className, t.value.archive.answers({ count: player.answers })]
  return `${player.name || t.value.players.nameless} (${t.value.listed(details.filter(Boolean))})`
}

function sayAllAreSame(): void {
  answers.value = Object.fromEntries(props.summary.questions.map(({ theirs, ours }) => [theirs.id, ours.id]))
}

function leave(): void {
  if (isAdding.value) return
  dialogs.close()
  void useArchives().open(props.others)
}

async function add(): Promise<void> {
  if (isAdding.value || !isAnswered.value) return
  const { id, others, summary } = props
  isAdding.value = true
  const added = await useSwitching().afterChangeOnDisk(() => bridge.addArchive(id, { ...answers.value }))
  dialogs.closeAll()
  if (added.ok) notices.tell(t.value.archive.added({ name: summary.fileName }))
  else notices.warn(t.value.archive.problem[added.problem]({ name: summary.fileName }))
  await useArchives().open(others)
}
</script>

<template>
  <ModalDialog :title="t.archive.title" size="medium" @submit="add" @leave="leave">
    <p>
      {{ t.archive.madeOn({ name: summary.fileName, date }) }}
      {{ hasNews ? t.archive.onlyAdds : t.archive.nothingNew }}
    </p>
    <section v-if="summary.questions.length > 0" class="questions stack">
      <ChoiceField
        v-for="{ theirs, ours } in summary.questions"
        :key="theirs.id"
        :label="t.archive.question({ theirs: described(theirs), ours: described(ours) })"
        :value="answers[theirs.id]"
        :options="[
          [ours.id, t.archive.samePerson],
          [null, t.archive.otherPerson],
        ]"
        @choose="answers[theirs.id] = $event ?? null"
      />
    </section>
    <ArchiveContents :summary />
    <template #buttons>
      <button v-if="summary.questions.length > 2" type="button" :disabled="isAdding" @click="sayAllAreSame">
        {{ t.archive.allSame }}
      </button>
      <button type="button" :disabled="isAdding" @click="leave">{{ t.app.cancel }}</button>
      <button class="primary" :disabled="!isAnswered" :aria-busy="isAdding" :autofocus="isAnswered">
        {{ isAdding ? t.archive.adding : t.archive.add }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

.questions {
  padding: 0.7rem;
  border: 0.09rem solid var(--accent);
  border-radius: 0.8em;
}

.questions > .field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
}
</style>
