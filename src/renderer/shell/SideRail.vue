<script setup lang="ts">
import { Ellipsis, Settings } from '@lucide/vue'
import { computed, watch } from 'vue'
import { groupBy } from '../../core/collections'
import UiButton from '../components/UiButton.vue'
import UiMenu from '../components/UiMenu.vue'
import { steady } from '../composables/steady'
import { runAction } from '../plugins/actions'
import { plugins } from '../plugins/registry'
import type { RailScreen } from '../plugins/types'
import { useProject } from '../stores/project'
import { useRemembered } from '../stores/ui-state'
import { useView } from '../stores/view'

const { current } = defineProps<{ current: string }>()
const [project, view] = [useProject(), useView()]
const asked = useRemembered<readonly string[]>('screens.asked', [])
const isShown = ({ id, isUsed }: RailScreen): boolean =>
  asked.value.includes(id) || (isUsed?.(project.document) ?? true)

const shown = steady(() => plugins.screens.filter(isShown))
const jobs = computed(() => groupBy(shown.value, ({ job }) => job))
const others = computed(() => plugins.screens.filter((screen) => !shown.value.includes(screen)))
const entries = computed(() =>
  others.value.map(({ id, title, icon }) => ({ label: title, icon, run: () => (view.screen = id) })),
)

watch(
  () => others.value.some(({ id }) => id === current),
  (isHidden) => isHidden && (asked.value = [...asked.value, current]),
  { immediate: true },
)
</script>

<template>
  <nav class="stack gap-2" aria-label="Screens">
    <div v-for="[name, screens] in jobs" :key="name" class="job" role="group" :aria-label="name">
      <span class="heading" aria-hidden="true">{{ name }}</span>
      <button
        v-for="{ id, title, icon, badge } in screens"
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
    </div>
    <UiMenu v-if="entries.length" :entries><UiButton :icon="Ellipsis" label="More screens" /></UiMenu>
    <UiButton class="settings" :icon="Settings" label="Preferences" @click="runAction('preferences')" />
  </nav>
</template>

<style scoped>
nav {
  grid-row: span 2;
  padding-bottom: 2px;
  align-items: center;
  overflow: hidden auto;
  scrollbar-width: none;
}
.job {
  display: grid;
  justify-items: center;
}
.job + .job {
  margin-top: 2px;
  padding-top: 4px;
  border-top: 1px solid var(--border);
}
.heading {
  color: var(--text-muted);
  font-size: 9px;
  font-weight: 600;
  letter-spacing: 0.06em;
  text-transform: uppercase;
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
  .job + .job {
    margin: 0;
    padding: 0;
  }
  .heading,
  .title {
    display: none;
  }
}
</style>
