<script setup lang="ts" generic="Value extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import type { Choice } from './types'

/** The default slot shows the chosen tab's content; `end` sits to the right of the tabs. */
defineProps<{ label: string; tabs: readonly (Choice<Value> & { count?: number; group?: string })[] }>()
const model = defineModel<Value>({ required: true })
</script>

<template>
  <TabsRoot v-model="model" class="pane">
    <div class="bar row">
      <TabsList class="tabs" :aria-label="label">
        <TabsTrigger
          v-for="(tab, index) in tabs"
          :key="tab.value"
          class="tab"
          :class="{ apart: index > 0 && tab.group !== tabs[index - 1].group }"
          :value="tab.value"
          :disabled="tab.disabled"
        >
          <component :is="tab.icon" v-if="tab.icon" :size="14" aria-hidden="true" />
          {{ tab.label }}
          <span v-if="tab.count !== undefined" class="muted small number">{{ tab.count }}</span>
        </TabsTrigger>
      </TabsList>
      <slot name="end" />
    </div>
    <TabsContent :key="model" class="pane" :value="model" tabindex="-1"><slot /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.bar {
  flex: none;
  padding: 0 8px 0 4px;
  box-shadow: inset 0 -1px var(--border);
}
.tabs {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  min-width: 0;
}
.tabs:focus-visible {
  outline: 2px solid var(--accent) !important;
}
.tab {
  display: flex;
  align-items: center;
  gap: 6px;
  height: 41px;
  padding: 0 9px;
  outline-offset: -4px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
}
.apart {
  position: relative;
  margin-left: 11px;
}
.apart::before {
  content: '';
  position: absolute;
  left: -6px;
  height: 16px;
  border-left: 1px solid var(--border-strong);
}
.tab:hover,
.tab[data-state='active'] {
  color: var(--text);
}
.tab[data-state='active'] {
  box-shadow: inset 0 -2px var(--accent);
}
@media (width < 900px) {
  .tab {
    height: 32px;
  }
}
</style>
