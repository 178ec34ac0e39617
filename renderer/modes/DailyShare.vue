<script setup lang="ts">
import { Copy } from '@lucide/vue'
import type { Round } from '../../shared/engine/round'
import { shareText } from '../../shared/modes/daily'
import { useNotices } from '../app/notices'
import { bridge } from '../bridge'
import { useMessages } from '../settings/store'

const props = defineProps<{ date: string; round: Round }>()
const [notices, t] = [useNotices(), useMessages()]

async function copy(): Promise<void> {
  await bridge.copyText(shareText(props.date, props.round))
  notices.tell(t.value.modes.copied)
}
</script>

<template>
  <button type="button" @click="copy"><Copy aria-hidden="true" />{{ t.modes.copyResult }}</button>
</template>
