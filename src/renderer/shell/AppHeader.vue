<script setup lang="ts">
import { ChevronDown, Redo2, Search, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '../components/UiButton.vue'
import UiMenu from '../components/UiMenu.vue'
import { findAction, runAction } from '../plugins/actions'
import { useProject } from '../stores/project'
import AppLogo from './AppLogo.vue'
import BoardPicker from './BoardPicker.vue'
import { shortcutText } from './shortcuts'
import TierPicker from './TierPicker.vue'

const PROJECT_MENU = [
  'newProject',
  'open',
  'import',
  'export',
  'writeBack',
  'takeSnapshot',
  'saveAs',
  'reveal',
  'close',
]

defineProps<{ title: string }>()
const project = useProject()
const entries = computed(() =>
  PROJECT_MENU.flatMap((id) => findAction(id) ?? []).map((action) => ({ ...action, label: action.title })),
)
</script>

<template>
  <header class="row whole">
    <span class="logo rigid"><AppLogo :size="25" /></span>
    <UiMenu :entries="entries">
      <button type="button" class="project row gap-4" :title="project.current?.folder">
        <strong class="truncate">{{ project.name }}</strong>
        <ChevronDown class="muted" :size="13" aria-hidden="true" />
      </button>
    </UiMenu>
    <h1 class="visually-hidden">{{ title }}</h1>
    <BoardPicker />
    <TierPicker />
    <span class="grow" />
    <div class="row rigid gap-0" data-repeats>
      <UiButton
        :icon="Undo2"
        :label="findAction('undoEdit')?.title ?? 'Undo'"
        :disabled="!project.current?.undoLabel"
        @click="runAction('undoEdit')"
      />
      <UiButton
        :icon="Redo2"
        :label="findAction('redoEdit')?.title ?? 'Redo'"
        :disabled="!project.current?.redoLabel"
        @click="runAction('redoEdit')"
      />
    </div>
    <button
      type="button"
      class="find row muted rigid"
      aria-label="Find anything"
      @click="runAction('commandPalette')"
    >
      <Search :size="13" aria-hidden="true" />
      <span class="grow truncate">Find anything</span>
      <kbd aria-hidden="true">{{ shortcutText('Mod+K') }}</kbd>
    </button>
  </header>
</template>

<style scoped>
header {
  height: 44px;
}
.logo {
  display: flex;
  justify-content: center;
  width: calc(var(--rail) - 8px);
  padding-left: 8px;
}
.project {
  max-width: 30vw;
  height: var(--control);
  padding: 0 6px;
  border-radius: var(--radius);
}
.project:hover,
.find:hover {
  background: var(--hover);
}
.find {
  width: 210px;
  height: var(--control);
  padding: 0 5px 0 8px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
}
@media (width < 900px) {
  .find {
    width: 31px;
  }
  .find :is(span, kbd) {
    display: none;
  }
}
</style>
