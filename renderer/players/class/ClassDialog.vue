<!-- The Class screen. Where nobody teaches, the report and the lock each show by themselves, under their own names. -->
<script setup lang="ts">
import type { Component } from 'vue'
import { useTeaching } from '../../game/teaching'
import ReportDialog from '../../results/report/ReportDialog.vue'
import type { ClassPart } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import LockDialog from '../lock/LockDialog.vue'
import ClassTabs from './ClassTabs.vue'
import PupilsPart from './PupilsPart.vue'
import WorkPart from './WorkPart.vue'

/** Each is a whole dialog, which is given this screen's title and tabs. */
const PARTS: Record<ClassPart, Component> = {
  pupils: PupilsPart,
  work: WorkPart,
  results: ReportDialog,
  lock: LockDialog,
}

defineProps<{ part: ClassPart }>()
const { isTeaching } = useTeaching()
const t = useMessages()
</script>

<template>
  <component
    :is="PARTS[part]"
    v-bind="
      isTeaching ? { title: t.classes.title, tabs: ClassTabs, size: 'large', class: 'class-screen' } : {}
    "
  />
</template>

<style scoped>
dialog.class-screen {
  width: 60rem;
}
</style>
