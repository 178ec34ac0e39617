<script setup lang="ts">
import { ref } from 'vue'
import type { OpenList } from '../../shared/lists/library'
import ChoiceField from '../ui/ChoiceField.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { languageOptions, optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import { useDirections } from '../game/directions'
import { useListOpener } from '../game/list-opener'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages, useSettings } from '../ui/shell/settings'

const props = defineProps<{ list: OpenList }>()
const directions = useDirections()
const opener = useListOpener()
const dialogs = useDialogs()
const settings = useSettings()
const t = useMessages()
const canReverse = directions.canReverse(props.list)
const direction = ref(directions.of(props.list))
const language = ref<string>()
if (canReverse) void directions.clueLanguage(props.list).then((guessed) => (language.value = guessed))

async function play(): Promise<void> {
  if (canReverse) await directions.choose(props.list, direction.value, language.value)
  await opener.playAlone(props.list.id)
}
</script>

<template>
  <ModalDialog :title="list.title" @submit="play">
    <div v-if="canReverse" class="stack">
      <ChoiceField
        :label="t.direction.open"
        :value="direction"
        :options="optionsOf(t.direction.names)"
        @choose="direction = $event"
      />
      <p aria-live="polite">{{ t.direction.about[direction] }}</p>
      <template v-if="direction !== 'usual' && language">
        <SelectField
          :label="t.direction.clueLanguage"
          :value="language"
          :options="languageOptions(language, settings.language)"
          @choose="language = $event"
        />
        <p class="soft">{{ t.direction.staysUsual }}</p>
      </template>
    </div>
    <p v-else>{{ t.direction.cannot }}</p>
    <template #buttons>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary" autofocus>{{ t.app.play }}</button>
    </template>
  </ModalDialog>
</template>
