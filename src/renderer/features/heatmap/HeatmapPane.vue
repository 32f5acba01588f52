<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'
import UiSplit from '../../components/UiSplit.vue'
import { useViewport } from '../../composables/viewport'
import { panelsInUse } from '../../plugins/panels'
import { useView } from '../../stores/view'
import LiveHeatmap from './LiveHeatmap.vue'
import SidePanels from './SidePanels.vue'

/** In less room than this, an open panel covers the heatmap. */
const MIN_WIDTH_FOR_BOTH = 820

defineProps<{ compact?: boolean }>()
const view = useView()
const root = useTemplateRef<HTMLElement>('root')
const size = useViewport(root)
const panel = computed(() => panelsInUse().find(({ id }) => id === view.panel))
const covered = computed(() => panel.value !== undefined && size.width < MIN_WIDTH_FOR_BOTH)

function close(): void {
  view.panel = null
  requestAnimationFrame(() => root.value?.querySelector<HTMLElement>('[role=grid]')?.focus())
}
</script>

<template>
  <div ref="root" class="pane">
    <UiSplit name="heatmap-panel" :size="60" :covered>
      <template #first>
        <LiveHeatmap :key="view.board" :compact="compact">
          <template v-if="!panel">
            <UiButton
              v-for="{ id, title, icon, badge } in panelsInUse()"
              :key="id"
              variant="ghost"
              :icon="icon"
              :label="title"
              @click="view.panel = id"
            >
              <template v-if="size.width >= MIN_WIDTH_FOR_BOTH" #default>
                {{ title }}
                <UiBadge v-if="badge?.()" tone="accent">{{ badge() }}</UiBadge>
              </template>
            </UiButton>
          </template>
        </LiveHeatmap>
      </template>
      <template v-if="panel" #second><SidePanels :panel="panel" @close="close" /></template>
    </UiSplit>
  </div>
</template>
