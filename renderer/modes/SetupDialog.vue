<script setup lang="ts">
import type { ModeKind } from '../../shared/modes/modes'
import { useSession } from '../game/store'
import { viewOfMode } from './views'

const props = defineProps<{ kind: ModeKind }>()
const { mode } = useSession().value
const view = viewOfMode(props)
const given = mode.kind === props.kind ? view.setupProps?.(mode) : undefined
</script>

<template>
  <component :is="view.setup" v-bind="given" />
</template>
