<script setup lang="ts">
import { Settings } from '@lucide/vue'
import UiButton from '../components/UiButton.vue'
import { runAction } from '../plugins/actions'
import { plugins } from '../plugins/registry'
import { useView } from '../stores/view'

defineProps<{ current: string }>()
const view = useView()
</script>

<template>
  <nav aria-label="Screens">
    <button
      v-for="{ id, title, icon, badge } in plugins.screens"
      :key="id"
      type="button"
      class="screen"
      :title="title"
      :aria-current="id === current ? 'page' : undefined"
      @click="view.screen = id"
    >
      <span class="icon"><component :is="icon" :size="17" :stroke-width="1.8" aria-hidden="true" /></span>
      <span class="title">{{ title }}</span>
      <span v-if="badge?.()" class="count" aria-hidden="true">{{ badge() }}</span>
    </button>
    <UiButton class="settings" :icon="Settings" label="Preferences" @click="runAction('preferences')" />
  </nav>
</template>

<style scoped>
nav {
  grid-row: span 2;
  padding-bottom: 2px;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  overflow: hidden auto;
  scrollbar-width: none;
}
.screen {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 1px;
  width: calc(var(--rail) - 4px);
  padding: 4px 0;
  border-radius: var(--radius);
  color: var(--text-muted);
  font-size: var(--text-xs);
  font-weight: 500;
}
.icon {
  display: flex;
  padding: 5px 10px;
  border-radius: 8px;
}
.screen:hover .icon {
  background: var(--hover);
}
.screen:hover,
.screen[aria-current] {
  color: var(--text);
}
.screen[aria-current] .icon {
  background: light-dark(#e0e4fb, var(--accent-soft));
  color: var(--accent);
}
.count {
  position: absolute;
  top: 0;
  left: calc(50% + 6px);
  min-width: 15px;
  padding: 0 4px;
  border-radius: 8px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 10px;
  line-height: 15px;
  text-align: center;
}
.settings {
  margin-top: auto;
}
@media (width < 900px) {
  nav {
    gap: 0;
  }
  .icon {
    padding-block: clamp(4px, 1.1vh, 8px);
  }
  .screen {
    padding: 0;
  }
  .title {
    display: none;
  }
}
</style>
