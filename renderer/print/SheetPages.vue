<script setup lang="ts">
import { computed } from 'vue'
import { sizeOf } from '../../shared/print/paper'
import './paper.css'
import { usePrint } from './store'

const store = usePrint()
const size = computed(() => sizeOf(store.setup))
</script>

<template>
  <div class="paper" :style="{ '--paper-width': `${size.width}mm`, '--paper-height': `${size.height}mm` }">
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
