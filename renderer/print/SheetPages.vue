<script setup lang="ts">
import { computed } from 'vue'
import { sizeOf } from '../../shared/print/paper'
import './paper.css'
import { usePrint } from './store'

const store = usePrint()
const style = computed(() => {
  const { width, height } = sizeOf(store.setup)
  const page = `${store.setup.paper}-${store.setup.isLandscape ? 'landscape' : 'portrait'}`
  return { page, '--paper-width': `${width}mm`, '--paper-height': `${height}mm` }
})
</script>

<template>
  <div class="paper" :style>
    <template v-if="store.sheet">
      <component :is="store.sheet.view" v-bind="store.sheet.props" />
      <component
        :is="store.sheet.view"
        v-if="store.kind?.hasKey && store.wantsKey"
        v-bind="store.sheet.props"
        is-key
      />
    </template>
  </div>
</template>
