<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatCount } from '../../../core/wording/numbers'
import { valueText } from '../../../core/tables/cells/write-cell'
import type { FieldChange, ImportOutcome, NamedRow, Side } from '../../../core/tables/import/types'
import DataTable from '../../components/DataTable.vue'
import type { Column } from '../../components/types'
import UiButton from '../../components/UiButton.vue'
import UiTabs from '../../components/UiTabs.vue'
import { chosenOr } from '../../composables/choice'
import ImportConflicts from './ImportConflicts.vue'
import { fieldLabel } from './store'

const TITLES = {
  conflicts: 'Conflicts',
  leftOut: 'Left out',
  doubts: 'To check',
  changed: 'Changed',
  added: 'Added',
  deleted: 'Deleted here',
  missing: 'Not in the file',
}
type Tab = keyof typeof TITLES

const WHEN_EMPTY: Record<Tab, string> = {
  conflicts: 'Nothing has changed in both the project and the file.',
  deleted: 'The file has no row that was deleted from the project.',
  leftOut: 'No row is left out.',
  doubts: 'No cell is in doubt.',
  changed: 'No row of the project changes.',
  added: 'No row is new.',
  missing: 'The file has every row of this list. Any that it lacks would stay in the project.',
}
const PAGE = 200
const ROW_COLUMNS: Column<NamedRow>[] = [
  { key: 'name', label: 'Name', value: ({ name }) => name },
  { key: 'id', label: 'Id', value: ({ id }) => id },
]

const props = defineProps<{ preview: Partial<Pick<ImportOutcome, Tab>> }>()
const emit = defineEmits<{ choose: [sides: Record<string, Side>] }>()
const chosen = ref<Tab | null>(null)
const shownMessages = ref(PAGE)

const NOTHING = { conflicts: [], leftOut: [], doubts: [], changed: [], added: [], deleted: [], missing: [] }
const lists = computed((): Pick<ImportOutcome, Tab> => ({ ...NOTHING, ...props.preview }))
const tabs = computed(() =>
  (Object.keys(TITLES) as Tab[])
    .filter((value) => value in props.preview)
    .filter((value) => lists.value[value].length > 0 || (value !== 'conflicts' && value !== 'deleted'))
    .map((value) => ({
      value,
      label: TITLES[value],
      count: lists.value[value].length,
    })),
)
const tab = chosenOr((): Tab => tabs.value.find(({ count }) => count > 0)?.value ?? 'changed', chosen)
const changeColumns: Column<FieldChange>[] = [
  ROW_COLUMNS[0],
  { key: 'field', label: 'Field', value: fieldLabel },
  { key: 'before', label: 'In the project', value: ({ before }) => valueText(before, 'list') },
  { key: 'after', label: 'In the file', value: ({ after }) => valueText(after, 'list') },
]
</script>

<template>
  <div class="outcome framed" @focusin="chosen = tab">
    <UiTabs v-model="tab" label="What the import does" :tabs="tabs">
      <p v-if="lists[tab].length === 0" class="muted padded">{{ WHEN_EMPTY[tab] }}</p>
      <ImportConflicts
        v-else-if="tab === 'conflicts' || tab === 'deleted'"
        :label="TITLES[tab]"
        :conflicts="lists[tab]"
        @choose="emit('choose', $event)"
      />
      <DataTable
        v-else-if="tab === 'changed'"
        label="Changed values"
        :columns="changeColumns"
        :rows="lists.changed"
      />
      <DataTable
        v-else-if="tab === 'added' || tab === 'missing'"
        :label="TITLES[tab]"
        :columns="ROW_COLUMNS"
        :rows="lists[tab]"
      />
      <div v-else class="scroll" tabindex="0" role="region" :aria-label="TITLES[tab]">
        <ul>
          <li v-for="({ message }, index) in lists[tab].slice(0, shownMessages)" :key="index">
            {{ message }}
          </li>
        </ul>
        <UiButton v-if="lists[tab].length > shownMessages" variant="ghost" @click="shownMessages *= 2">
          Show more of the {{ formatCount(lists[tab].length, 'message') }}
        </UiButton>
      </div>
    </UiTabs>
  </div>
</template>

<style scoped>
.outcome {
  flex: 0.8 1 0;
  min-height: 130px;
  overflow: hidden;
}

li {
  padding: 5px 12px;
  border-bottom: 1px solid var(--border);
  user-select: text;
}

li::first-letter {
  text-transform: uppercase;
}
</style>
