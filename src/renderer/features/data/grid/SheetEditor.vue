<script setup lang="ts">
import { computed, watch } from 'vue'
import type { SheetList } from '../../../../core/editing/sheet'
import type { Path } from '../../../../core/problem'
import { LISTS } from '../../../../core/project/fields'
import { rowsOf } from '../../../../core/project/rows'
import { useProject } from '../../../stores/project'
import { startsWith } from '../fields/field-facts'
import { useEditors } from '../store'
import { useGridCommands } from './grid-commands'
import { useGridModel } from './grid-model'
import GridStatus from './GridStatus.vue'
import GridToolbar from './GridToolbar.vue'
import SheetGrid from './SheetGrid.vue'

/** Made anew for each list. */
const { list } = defineProps<{ list: SheetList }>()
const project = useProject()
const editors = useEditors()
const grid = useGridModel(list)
const commands = useGridCommands(grid)
const total = computed(() => rowsOf(project.document, list).length)

/** What no cell holds, such as one field of an effect, is shown in the inspector. */
function goTo(path: Path): void {
  const [, row, ...inRow] = path
  if (typeof row !== 'number' || row >= total.value) return void grid.focusRequests.value++
  const column = grid.sheet.value.columns.find((candidate) => startsWith(inRow, candidate.path))
  const inCell = inRow.length === 0 || (column !== undefined && column.kind !== 'rows')
  grid.goTo(row, column?.key, inCell)
  if (!inCell) editors.inspect(path)
}

watch(
  () => editors.gridTarget,
  (path) => {
    if (path?.[0] !== list) return
    editors.gridTarget = null
    goTo(path)
  },
  { immediate: true },
)
</script>

<template>
  <div class="pane">
    <GridToolbar :grid :commands />
    <SheetGrid :grid :commands>
      <div v-if="grid.rowView.order.value.length === 0" class="empty muted">
        <template v-if="total === 0">
          <strong>No {{ grid.sheet.value.title.toLowerCase() }} yet</strong>
          <p>{{ LISTS[list].help }} {{ LISTS[list].grid?.advice }}</p>
          <p v-if="!project.readOnly">
            Type a name in the first cell, or paste rows from a spreadsheet, with or without their header.
          </p>
        </template>
        <p v-else>No row matches. Clear the filter to see all {{ total }}.</p>
      </div>
    </SheetGrid>
    <GridStatus :grid />
  </div>
</template>

<style scoped>
.empty {
  position: sticky;
  left: 0;
  padding: 28px 16px;
  text-align: center;
}

strong {
  color: var(--text);
}
</style>
