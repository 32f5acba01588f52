<script setup lang="ts">
import { FileDown, FolderOpen } from '@lucide/vue'
import { ref } from 'vue'
import { LISTS } from '../../../core/project/fields'
import { call } from '../../../ipc/client'
import { chooseFile, chooseFolder } from '../../../ipc/commands/app'
import { watchImportedFiles, type LinkedFile } from '../../../ipc/commands/tables'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'
import UiField from '../../components/UiField.vue'
import { useGames } from '../games/store'
import { fileNameOf, TABLE_FILTERS, useTables } from './store'

const [tables, games] = [useTables(), useGames()]
const pasted = ref('')
void call(watchImportedFiles)

async function browse(): Promise<void> {
  const path = await call(chooseFile, { title: 'Import a table', filters: TABLE_FILTERS })
  if (path !== null) tables.startImport({ kind: 'file', path })
}

async function browseFolders(): Promise<void> {
  const path = await call(chooseFolder, { title: 'Import a folder, one file a row' })
  if (path !== null) await games.take(path)
}

function feeds({ tables: linked, isGame }: LinkedFile): string {
  if (isGame) return 'the whole game'
  return linked
    .map(({ list, sheet }) => `${sheet && sheet !== list ? `${sheet} ` : ''}into ${LISTS[list].label}`)
    .join(', ')
}
</script>

<template>
  <div class="drop stack">
    <div class="row">
      <UiButton variant="primary" :icon="FileDown" @click="browse">Choose a file…</UiButton
      ><UiButton :icon="FolderOpen" @click="browseFolders">Choose a folder…</UiButton>
    </div>
    <span class="muted small">or drop either anywhere on the window. In a folder, each file is a row.</span>
  </div>
  <section v-if="tables.linkedFiles.length > 0" class="stack" aria-labelledby="imported-before">
    <h3 id="imported-before" class="eyebrow">Imported before</h3>
    <div v-for="file in tables.linkedFiles" :key="file.link" class="row">
      <span class="truncate" :title="file.link">{{ fileNameOf(file.link) }}</span>
      <UiBadge v-if="file.state !== 'same'" :tone="file.state === 'missing' ? 'warning' : 'accent'">{{
        file.state
      }}</UiBadge>
      <span class="muted grow truncate" :title="feeds(file)">{{ feeds(file) }}</span>
      <UiButton
        small
        variant="ghost"
        :aria-label="`Locate ${fileNameOf(file.link)}`"
        @click="tables.locate(file.link)"
        >Locate…</UiButton
      >
      <UiButton
        small
        variant="ghost"
        :aria-label="`Forget ${fileNameOf(file.link)}`"
        @click="tables.forget(file.link)"
        >Forget</UiButton
      >
      <UiButton
        small
        :disabled="file.state === 'missing'"
        :aria-label="`Import again: ${fileNameOf(file.link)}`"
        @click="tables.importAgain(file.link)"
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
