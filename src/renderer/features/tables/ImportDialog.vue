<script setup lang="ts">
import { computed, watch } from 'vue'
import { LISTS } from '../../../core/project/fields'
import { importCounts } from '../../../core/tables/import/counts'
import type { Scale } from '../../../core/tables/import/reading-types'
import type { ImportChoices } from '../../../core/tables/import/types'
import { call } from '../../../ipc/client'
import { applyImport, previewImport } from '../../../ipc/commands/tables'
import UiButton from '../../components/UiButton.vue'
import UiDialog from '../../components/UiDialog.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useAttempt } from '../../composables/attempt'
import { useLatest } from '../../composables/job'
import { useProject } from '../../stores/project'
import ColumnGrid from './ColumnGrid.vue'
import ImportOutcome from './ImportOutcome.vue'
import ImportQuestions from './ImportQuestions.vue'
import ImportSettings from './ImportSettings.vue'
import ImportStart from './ImportStart.vue'
import PathPicker from './PathPicker.vue'
import { fileNameOf, useTables } from './store'

const project = useProject()
const tables = useTables()

const work = useLatest(
  () => tables.importing && { request: tables.importing, revision: project.revision },
  ({ request }, { signal }) => call(previewImport, request, { signal }),
)

// The last good preview stays through a bad choice, so that the controls to take it back stay too.
const preview = computed(() => work.lastGood?.preview)
const origin = computed(() => tables.importing?.origin)
const applying = useAttempt(apply, work.rerun)
watch(origin, () => (work.lastGood = applying.error = null))

const title = computed(() => {
  if (!origin.value) return 'Import a table'
  if (origin.value.kind === 'pasted') return 'Import pasted text'
  return `Import ${fileNameOf(origin.value.kind === 'file' ? origin.value.path : origin.value.link)}`
})
const questions = computed(() => preview.value?.questions ?? [])
/** Until its encoding is known, a file has no table to show. */
const table = computed(() => (questions.value.at(0)?.about === 'encoding' ? null : preview.value))
const problem = computed(
  () => work.error ?? applying.error ?? (questions.value.length > 0 ? null : preview.value?.refusal),
)
const isReady = computed(() => work.result && !work.pending && !work.result.preview.refusal && !applying.busy)
const summary = computed(() => {
  if (!preview.value || preview.value.refusal) return ''
  const { tables: imported, leftOut } = preview.value
  const lists = [...new Set(imported.map(({ list }) => LISTS[list].label))].join(', ')
  return `${lists}: ${importCounts(preview.value)}${leftOut.length > 0 ? `, ${leftOut.length} left out` : ''}`
})

function choose(change: ImportChoices): void {
  if (tables.importing)
    tables.startImport(tables.importing.origin, { ...tables.importing.choices, ...change })
}

function mapColumn(column: number | string, target: string | null): void {
  choose({ columns: [...(tables.importing?.choices.columns ?? []), { column, as: target }] })
}

function scaleColumn(column: number, scale: Scale): void {
  choose({ scales: [...(tables.importing?.choices.scales ?? []), { column, scale }] })
}

async function apply(): Promise<void> {
  if (!tables.importing || !work.result) return
  const request = { ...tables.importing, fingerprint: work.result.fingerprint }
  await tables.finishImport(summary.value, () => call(applyImport, request))
}
</script>

<template>
  <UiDialog
    :title="title"
    :description="
      origin
        ? undefined
        : 'A spreadsheet, or your game’s own data: JSON, YAML, TOML, XML, CastleDB, Godot or Unity. You will see a preview first.'
    "
    :width="table ? 1240 : 560"
    :height="table ? 860 : undefined"
    :action="tables.importing ? 'Import' : undefined"
    :blocked="!isReady"
    @act="applying.run"
    @close="tables.close"
  >
    <ImportStart v-if="!tables.importing" />
    <template v-else>
      <ImportSettings v-if="table" :preview="table" :choices="tables.importing.choices" @choose="choose" />
      <UiNotice v-if="problem" :tone="work.error ? 'danger' : 'warning'">{{ problem }}</UiNotice>
      <ImportQuestions
        v-if="questions.length > 0"
        :questions="questions"
        :choices="tables.importing.choices"
        @choose="choose"
      />
      <template v-if="table">
        <div class="mapping" :class="{ tall: table.paths }">
          <PathPicker v-if="table.paths" :preview="table" @map="mapColumn" /><ColumnGrid
            :preview="table"
            @map="mapColumn"
            @scale="scaleColumn"
          />
        </div>
        <UiNotice v-if="table.sampleFight?.length">
          <strong>Sample fight.</strong> {{ table.sampleFight.join(' ') }}
        </UiNotice>
        <ImportOutcome
          v-if="questions.length === 0"
          :preview="table"
          :class="{ stale: work.pending || work.error }"
          @choose="choose({ sides: { ...tables.importing.choices.sides, ...$event } })"
        />
      </template>
      <p v-else-if="!problem && !preview" class="muted" role="status">Reading the table…</p>
    </template>
    <template v-if="tables.importing" #footer>
      <UiButton variant="ghost" @click="tables.startImport()">Choose another table</UiButton>
      <span class="summary grow muted truncate" role="status">{{ summary }}</span>
    </template>
  </UiDialog>
</template>

<style scoped>
.mapping {
  display: flex;
  flex: 1 1 0;
  gap: 8px;
  min-height: 130px;
}

.tall {
  flex-grow: 2;
}

.summary {
  text-align: right;
}
</style>
