<!-- A child's stars, beside their name. A class gets none, since each player's whole log is read for them. -->
<script setup lang="ts">
import { ref } from 'vue'
import { MOST_IN_A_FAMILY } from '../../../shared/players/roster'
import { bridge } from '../../bridge'
import { usePlayers } from '../../ui/shell/players'
import StarCount from './StarCount.vue'

const props = defineProps<{ id: string }>()
const stars = ref(0)

if (usePlayers().active.length <= MOST_IN_A_FAMILY)
  void bridge.readStars(props.id).then((read) => (stars.value = read))
</script>

<template>
  <StarCount v-if="stars > 0" :stars />
</template>
