<script setup lang="ts">
import { X } from '@lucide/vue'
import UiButton from '../../components/UiButton.vue'
import UiTabs from '../../components/UiTabs.vue'
import { steady } from '../../composables/steady'
import { panelsInUse } from '../../plugins/panels'
import type { Screen } from '../../plugins/types'
import { useView } from '../../stores/view'

defineProps<{ panel: Screen }>()
const emit = defineEmits<{ close: [] }>()
const view = useView()
const tabs = steady(() =>
  panelsInUse().map(({ id, title, icon, badge }) => ({
    value: id,
    label: title,
    icon,
    count: badge?.() || undefined,
  })),
)
</script>

<template>
  <aside class="pane" aria-label="Beside the heatmap">
    <UiTabs label="Panels" :tabs="tabs" :model-value="panel.id" @update:model-value="view.panel = $event">
      <template #end><UiButton :icon="X" label="Close the panel" @click="emit('close')" /></template>
      <component :is="panel.component" />
    </UiTabs>
  </aside>
</template>

<style scoped>
aside {
  container-type: inline-size;
}
@container (width < 420px) {
  :deep([role='tab'] svg) {
    display: none;
  }
}
</style>
