<script setup lang="ts">
import { ArchiveRestore, Camera, Eye, GitCompareArrows, Pencil, Pin, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { parentOf } from '../../../core/compare/lineage'
import { call } from '../../../ipc/client'
import { pinBaseline, viewSource } from '../../../ipc/commands/project'
import type { SnapshotEntry } from '../../../ipc/commands/snapshots'
import { WORKING } from '../../../ipc/schemas'
import { useCompare } from '../compare/store'
import UiBadge from '../../components/UiBadge.vue'
import UiButton from '../../components/UiButton.vue'
import UiNotice from '../../components/UiNotice.vue'
import { useProject } from '../../stores/project'
import { useToasts } from '../../stores/toasts'
import { useView } from '../../stores/view'
import { sourceOf, timeText, useSnapshots } from './store'
import TimelineEntry from './TimelineEntry.vue'

const PAGE = 25

const [snapshots, project, view, compare] = [useSnapshots(), useProject(), useView(), useCompare()]
const shown = ref(PAGE)
const entries = computed(() =>
  snapshots.all
    .slice(-shown.value)
    .reverse()
    .map((snapshot) => {
      const parent = parentOf(snapshot, snapshots.all)
      const isBranch = parent && parent !== snapshots.all[snapshots.all.indexOf(snapshot) - 1]
      const detail = timeText(snapshot) + (isBranch ? ` · follows ${parent.name}` : '')
      return { snapshot, detail, source: sourceOf(snapshot), earlier: parent && sourceOf(parent) }
    }),
)

async function open(snapshot: SnapshotEntry): Promise<void> {
  await call(viewSource, { source: sourceOf(snapshot) })
  view.screen = 'heatmap'
}

async function pin(snapshot: SnapshotEntry): Promise<void> {
  await call(pinBaseline, { source: sourceOf(snapshot) })
  useToasts().say(`Changes are now measured from “${snapshot.name}”.`)
}

async function compareWithWork(snapshot: SnapshotEntry): Promise<void> {
  if (project.readOnly) await call(viewSource, { source: null })
  compare.open(sourceOf(snapshot), WORKING)
}
</script>

<template>
  <section class="pane" aria-label="Timeline">
    <UiNotice v-if="snapshots.error" tone="danger">{{ snapshots.error }}</UiNotice>
    <div class="scroll">
      <UiNotice v-for="{ file, message } in snapshots.damaged" :key="file" tone="warning">
        <strong>A snapshot is damaged.</strong> {{ message }}
      </UiNotice>
      <h2 class="visually-hidden">Timeline</h2>
      <ol class="timeline">
        <TimelineEntry
          v-if="!project.readOnly"
          title="Working data"
          :detail="
            snapshots.start === snapshots.all.at(-1) ? 'now' : `now · follows ${snapshots.start?.name}`
          "
          :source="WORKING"
          :earlier="snapshots.start && sourceOf(snapshots.start)"
        >
          <UiButton small variant="primary" :icon="Camera" @click="snapshots.naming = true"
            >Take a snapshot…</UiButton
          >
        </TimelineEntry>
        <TimelineEntry
          v-for="{ snapshot, ...entry } in entries"
          :key="snapshot.id"
          v-bind="entry"
          :title="snapshot.name"
          :note="snapshot.note"
        >
          <template #badges>
            <UiBadge v-if="project.current?.baselineLabel === snapshot.name" tone="accent">Baseline</UiBadge>
            <UiBadge v-if="project.current?.viewing === snapshot.name" tone="accent">On show</UiBadge>
          </template>
          <UiButton small :icon="GitCompareArrows" @click="compareWithWork(snapshot)"
            >Compare with now</UiButton
          >
          <UiButton small :icon="Eye" @click="open(snapshot)">Open read-only</UiButton>
          <UiButton small :icon="Pin" @click="pin(snapshot)">Pin as baseline</UiButton>
          <UiButton small :icon="ArchiveRestore" @click="snapshots.restore(snapshot)">Restore</UiButton>
          <template #tools>
            <UiButton small :icon="Pencil" label="Rename…" @click="snapshots.renaming = snapshot" />
            <UiButton small :icon="Trash2" label="Delete" @click="snapshots.remove(snapshot)" />
          </template>
        </TimelineEntry>
      </ol>
      <div v-if="snapshots.all.length > shown" class="padded">
        <UiButton @click="shown += PAGE">Show older snapshots</UiButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.timeline {
  padding: 24px 20px 0;
}
</style>
