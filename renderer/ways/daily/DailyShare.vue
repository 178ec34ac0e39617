<script setup lang="ts">
import { Copy } from '@lucide/vue'
import type { Round } from '../../../shared/engine/round'
import { shareText } from '../../../shared/ways/daily'
import { bridge } from '../../bridge'
import { useNotices } from '../../shell/notices'
import { useMessages } from '../../shell/settings'

const props = defineProps<{ date: string; round: Round }>()
const notices = useNotices()
const t = useMessages()

async function copy(): Promise<void> {
  await bridge.copyText(shareText(props.date, props.round))
  notices.tell(t.value.modes.copied)
}
</script>

<template>
  <button type="button" @click="copy"><Copy aria-hidden="true" />{{ t.modes.copyResult }}</button>
</template>
