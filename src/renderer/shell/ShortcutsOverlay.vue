<script setup lang="ts">
import UiDialog from '../components/UiDialog.vue'
import { availableActions } from '../plugins/actions'
import { useDialogOpen } from '../stores/dialogs'
import { shortcutText } from './shortcuts'

type Shortcut = readonly [what: string, keys: string]

const IN_THE_HEATMAP: readonly Shortcut[] = [
  ['Move between cells', 'Arrows'],
  ['Jump to an edge', 'Mod+Arrows'],
  ['Explain the matchup', 'Enter'],
  ['Sort by, or edit, its row or column', 'Shift+F10'],
]

const IN_THE_GRID: readonly Shortcut[] = [
  ['Edit a cell', 'Enter'],
  ['Select a range', 'Shift+Arrows'],
  ['Fill down', 'Mod+D'],
  ['Add a row', 'Mod+Enter'],
  ['Duplicate rows', 'Mod+Shift+D'],
  ['Delete rows', 'Mod+Delete'],
  ['Complete a formula', 'Ctrl+Space'],
  ['Open the cell’s menu', 'Shift+F10'],
]

const open = useDialogOpen('shortcuts')

function groups(): Record<string, readonly Shortcut[]> {
  const everywhere = availableActions().flatMap(({ title, shortcut }): Shortcut[] =>
    shortcut ? [[title, shortcut]] : [],
  )
  const once = everywhere.filter(([title], index) => title !== everywhere[index - 1]?.[0])
  return { Everywhere: once, 'In the heatmap': IN_THE_HEATMAP, 'In the data grid': IN_THE_GRID }
}
</script>

<template>
  <UiDialog v-model:open="open" title="Keyboard shortcuts" :width="640">
    <section
      v-for="(shortcuts, heading) in groups()"
      :key="heading"
      class="stack"
      tabindex="0"
      :aria-label="heading"
    >
      <h3 class="eyebrow">{{ heading }}</h3>
      <dl>
        <div v-for="[what, keys] in shortcuts" :key="keys" class="row">
          <dt class="grow truncate">{{ what }}</dt>
          <dd>
            <kbd>{{ shortcutText(keys) }}</kbd>
          </dd>
        </div>
      </dl>
    </section>
  </UiDialog>
</template>

<style scoped>
section {
  outline-offset: 4px;
}
dl {
  columns: 2 240px;
  column-gap: 32px;
  line-height: 26px;
}
</style>
