<!-- The companion or costume that came with a set's stars, if one did. It leads to where it can be chosen. -->
<script setup lang="ts">
import { computed } from 'vue'
import { rewardOfLast } from '../../../shared/players/rewards'
import { useLog } from '../../game/log'
import RewardPicture from '../../players/album/RewardPicture.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ stars: number }>()
const log = useLog()
const dialogs = useDialogs()
const t = useMessages()
const reward = computed(() => rewardOfLast(props.stars, log.stars))
</script>

<template>
  <button v-if="reward" type="button" @click="dialogs.open({ name: 'album', props: { isDressingUp: true } })">
    <RewardPicture :reward />{{ t.album.isNew({ name: t.album.names[reward.name] }) }}
  </button>
</template>

<style scoped>
button {
  flex: none;
  margin-block-start: 0.4rem;
  padding-block: 0;
  border-color: var(--star-line);
  font-weight: 700;
}

svg {
  width: 2.6em;
}
</style>
