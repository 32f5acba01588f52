<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { importCounts } from '../../../core/tables/import/counts'
import type { Side } from '../../../core/tables/import/types'
import { call } from '../../../ipc/client'
import { applyGameImport, previewGameImport } from '../../../ipc/commands/games'
import UiDialog from '../../components/UiDialog.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useAttempt } from '../../composables/attempt'
import { useLatest } from '../../composables/job'
import { useProject } from '../../stores/project'
import ImportOutcome from './ImportOutcome.vue'
import { useTables } from './store'

const [project, tables] = [useProject(), useTables()]
const sides = shallowRef<Record<string, Side>>({})

const work = useLatest(
  () => ({ request: { sides: sides.value }, revision: project.revision }),
  ({ request }, { signal }) => call(previewGameImport, request, { signal }),
)
const summary = computed(() => (work.result ? importCounts(work.result.preview) : ''))

const applying = useAttempt(async () => {
  if (!work.result) return
  const request = { sides: sides.value, fingerprint: work.result.fingerprint }
  await tables.finishImport(summary.value, () => call(applyGameImport, request))
}, work.rerun)
</script>

<template>
  <UiDialog
    title="Import the game again"
    description="Takes in what has changed in the game, and keeps what you have tuned here."
    :width="980"
    :height="560"
    action="Import"
    :blocked="!work.result || work.pending || applying.busy"
    @act="applying.run"
    @close="tables.close"
  >
    <UiNotice v-if="work.error || applying.error" tone="danger">{{ work.error ?? applying.error }}</UiNotice>
    <ImportOutcome
      v-if="work.result"
      :preview="work.result.preview"
      :class="{ stale: work.pending }"
      @choose="sides = { ...sides, ...$event }"
    />
    <p v-else-if="work.pending" class="muted" role="status">Reading the game…</p>
    <template #footer>
      <span class="grow muted truncate" role="status">{{ summary }}</span>
    </template>
  </UiDialog>
</template>

<style scoped>
.outcome.framed {
  flex-grow: 1;
}
</style>
