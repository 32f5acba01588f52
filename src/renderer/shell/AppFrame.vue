<script setup lang="ts">
import { computed } from 'vue'
import { useSoon } from '../composables/soon'
import { plugins } from '../plugins/registry'
import { useView } from '../stores/view'
import GameBanner from '../features/games/GameBanner.vue'
import LinkBanners from '../features/tables/LinkBanners.vue'
import AppHeader from './AppHeader.vue'
import ProjectBanners from './ProjectBanners.vue'
import SideRail from './SideRail.vue'
import StatusBar from './StatusBar.vue'

const view = useView()
const isFramed = useSoon()
const screen = computed(() => plugins.screens.find(({ id }) => id === view.screen) ?? plugins.screens[0])
</script>

<template>
  <div class="frame">
    <AppHeader :title="screen.title" />
    <SideRail :current="screen.id" />
    <main class="pane">
      <ProjectBanners />
      <GameBanner />
      <LinkBanners />
      <component :is="screen.component" v-if="isFramed" :key="screen.id" />
    </main>
    <StatusBar />
  </div>
</template>

<style scoped>
.frame {
  --rail: 68px;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / var(--rail) minmax(0, 1fr);
  height: 100%;
  padding-right: 6px;
}
main {
  overflow: auto;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface);
}
@media (width < 900px) {
  .frame {
    --rail: 44px;
  }
}
/* At a high zoom a screen scrolls as a whole, rather than squeezing its panes to nothing. */
@media (height < 480px) {
  main > :deep(.pane) {
    flex: none;
    min-height: var(--least-pane);
  }
}
</style>
