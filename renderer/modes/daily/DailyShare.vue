<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { shareText } from '../../../shared/modes/daily/share'
import type { Round } from '../../../shared/game/round'
import { languageOfDaily, type Daily } from '../../../shared/modes/daily/daily'
import { bridge } from '../../bridge'
import { useNotices } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'
import { useJournal } from './journal'
import { useDailyResults } from './store'

const props = defineProps<{ mode: Daily; round: Round }>()
const store = useDailyResults()
const notices = useNotices()
const t = useMessages()
const journal = useJournal(() => languageOfDaily(props.mode))

async function copy(): Promise<void> {
  const { mode, round } = props
  const par = await store.findPar(languageOfDaily(mode), round.secret)
  await bridge.copyText(shareText(mode, round, { par, streak: journal.streaks?.current ?? 0 }))
  notices.tell(t.value.modes.copied)
}
</script>

<template>
  <button type="button" @click="copy"><Copy aria-hidden="true" />{{ t.modes.copyResult }}</button>
</template>
