<script setup lang="ts">
import { computed } from 'vue'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useEditors } from './store'

const editors = useEditors()
const moves = computed(() =>
  editors.rewording?.moved.slice(0, 4).map(({ written, from, to }) => `${written} from $${from} to $${to}`),
)

function follow(): void {
  const changes = editors.rewording?.changes ?? []
  void editors.apply(() => ({ label: 'Follow the rewording', changes }))
}
</script>

<template>
  <UiNotice v-if="moves" tone="warning">
    The rewording moved {{ moves.join(', ') }}, so the effects now read other numbers.
    <template #actions>
      <UiButton small variant="primary" @click="follow">Update the effects</UiButton>
      <UiButton small @click="editors.rewording = null">Leave them</UiButton>
    </template>
  </UiNotice>
</template>
