<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computed, ref } from 'vue'
import { LISTS } from '../../../core/project/fields'
import { savedMappings, type Mapping } from '../../../core/tables/mapping'
import { call } from '../../../ipc/client'
import { chooseFile } from '../../../ipc/commands/app'
import { allowFile } from '../../../ipc/commands/tables'
import UiButton from '../../components/UiButton.vue'
import UiField from '../../components/UiField.vue'
import { useProject } from '../../stores/project'
import { fileNameOf, useTables } from './store'

const FILTERS = [
  { name: 'Tables', extensions: ['csv', 'tsv', 'txt', 'xlsx', 'xlsm', 'json'] },
  { name: 'All files', extensions: ['*'] },
]

const project = useProject()
const tables = useTables()
const mappings = computed(() => savedMappings(project.document))
const pasted = ref('')

async function browse(): Promise<void> {
  const path = await call(chooseFile, { title: 'Import a table', filters: FILTERS })
  if (path !== null) tables.startImport({ kind: 'file', path })
}

async function importAgain({ file: link, list, sheet }: Mapping): Promise<void> {
  if (await call(allowFile, { link })) tables.startImport({ kind: 'saved', link }, { list, sheet })
}
</script>

<template>
  <div class="drop stack">
    <UiButton variant="primary" :icon="FolderOpen" @click="browse">Choose a file…</UiButton>
    <span class="muted small">or drop one anywhere on the window</span>
  </div>
  <section v-if="mappings.length > 0" class="stack" aria-labelledby="imported-before">
    <h3 id="imported-before" class="eyebrow">Imported before</h3>
    <div v-for="(mapping, index) in mappings" :key="index" class="row">
      <span class="truncate" :title="mapping.file">{{ fileNameOf(mapping.file) }}</span>
      <span class="muted grow truncate">
        {{ mapping.sheet && `sheet ${mapping.sheet},` }} into {{ LISTS[mapping.list].label }}
      </span>
      <UiButton
        small
        :aria-label="`Import again: ${fileNameOf(mapping.file)} ${mapping.sheet ?? ''}`"
        @click="importAgain(mapping)"
      >
        Import again
      </UiButton>
    </div>
  </section>
  <UiField label="Or paste cells from a spreadsheet, with their header row">
    <textarea v-model="pasted" class="input mono" rows="5" wrap="off" spellcheck="false" />
  </UiField>
  <div class="row">
    <span class="grow" />
    <UiButton :disabled="pasted.trim() === ''" @click="tables.startImport({ kind: 'pasted', text: pasted })">
      Preview pasted text
    </UiButton>
  </div>
</template>

<style scoped>
.drop {
  align-items: center;
  padding: 24px;
  border: 1px dashed var(--border);
  border-radius: var(--radius-lg);
  background: var(--sunken);
}
</style>
