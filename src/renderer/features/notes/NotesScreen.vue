<script setup lang="ts">
import { Copy, Download, ScrollText } from '@lucide/vue'
import { computed, ref } from 'vue'
import { publicChanges } from '../../../core/publish/news'
import {
  NOTES_FORMATS,
  NOTES_SCALE,
  writeNotes,
  type NotesFormat,
  type PatchNotes,
} from '../../../core/publish/write-notes'
import { call } from '../../../ipc/client'
import { saveNotesFolder, saveTitled } from '../../../ipc/commands/publish'
import SourcePickers from '../compare/SourcePickers.vue'
import { useComparing } from '../compare/store'
import UiButton from '../../components/UiButton.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSwitch from '../../components/UiSwitch.vue'
import { requestPng } from '../charts/png'
import { useToasts } from '../../stores/toasts'
import { useNotesSettings } from './notes-settings'
import NotesOptions from './NotesOptions.vue'
import NotesPreview from './NotesPreview.vue'
import { usePatchNotes } from './patch-notes'

const FORMATS = Object.entries(NOTES_FORMATS).map(([value, { label }]) => ({
  value: value as NotesFormat,
  label,
}))

const [compare, toasts, settings] = [useComparing(), useToasts(), useNotesSettings()]
const { notes, warnings, cardOf, waitingFor, error } = usePatchNotes(settings)
const [asText, saving] = [ref(false), ref(false)]

const isEmpty = computed(() => compare.diff !== null && publicChanges(compare.diff).length === 0)
const ready = computed(() => (waitingFor.value || isEmpty.value || error.value ? null : notes.value))
const isPartial = computed(() =>
  Object.values(compare.sweeps).some(
    ({ plan, progress }) => progress.failed > 0 || plan.some(({ refusal }) => refusal),
  ),
)
const shownText = computed(
  () =>
    notes.value &&
    writeNotes(notes.value, settings.format).replace(/(src="data:image\/svg\+xml,)[^"]+/g, '$1…'),
)

async function write(whole: PatchNotes, format: NotesFormat): Promise<string | null> {
  const [{ title }, contents] = [whole, writeNotes(whole, format)]
  if (format === 'html') return call(saveTitled, { title, format, contents })
  const pngs = await Promise.all(whole.figures.map(({ picture }) => requestPng(picture, NOTES_SCALE)))
  for (const warning of new Set(pngs.flatMap(({ warnings }) => warnings))) toasts.say(warning)
  const pictures = whole.figures.map(({ file }, at) => ({ name: file, contents: pngs[at].bytes }))
  return call(saveNotesFolder, {
    title,
    files: [{ name: NOTES_FORMATS[format].file, contents }, ...pictures],
  })
}

async function save(): Promise<void> {
  if (!ready.value || saving.value) return
  saving.value = true
  const path = await write(ready.value, settings.format).finally(() => (saving.value = false))
  if (path !== null) toasts.say(`Saved ${path}`)
}

async function copy(): Promise<void> {
  if (!ready.value) return
  await navigator.clipboard.writeText(writeNotes(ready.value, settings.format))
  toasts.say(`Copied the notes as ${NOTES_FORMATS[settings.format].label}.`)
}
</script>

<template>
  <div class="pane">
    <div class="toolbar">
      <SourcePickers />
      <span class="grow" />
      <UiSegmented v-model="settings.format" label="Format" :options="FORMATS" />
      <UiSwitch v-model="asText" label="Source" />
      <UiButton :icon="Copy" :disabled="!ready" @click="copy">Copy</UiButton>
      <UiButton variant="primary" :icon="Download" :disabled="!ready" @click="save">
        {{ saving ? 'Saving…' : 'Save notes…' }}
      </UiButton>
    </div>
    <UiNotice v-if="isPartial" tone="warning">
      Some matchups could not be solved, so the effects and charts leave them out. Compare shows which.
    </UiNotice>
    <UiNotice v-if="warnings.length > 0" tone="warning">{{ warnings.join(' ') }}</UiNotice>
    <UiNotice v-if="error" tone="danger">{{ error }}</UiNotice>
    <UiEmpty
      v-else-if="isEmpty"
      :icon="ScrollText"
      title="Nothing to announce"
      help="publish"
      text="These two versions play the same. Choose an earlier snapshot as Before, or change something on the Data screen."
    />
    <div v-else-if="compare.diff" class="parts stacking">
      <NotesOptions :diff="compare.diff" :card-of="ready && cardOf" />
      <div class="pane">
        <p v-if="waitingFor" class="waiting muted small framed" role="status">{{ waitingFor }}</p>
        <section
          class="desk scroll padded"
          aria-label="Preview"
          tabindex="0"
          :aria-busy="waitingFor !== null"
        >
          <pre v-if="asText" class="mono breaks" :class="{ stale: waitingFor }">{{ shownText }}</pre>
          <NotesPreview v-else-if="notes" :notes="notes" :class="{ stale: waitingFor }" />
        </section>
      </div>
    </div>
  </div>
</template>

<style scoped>
.parts {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
}
.desk {
  background: var(--sunken);
}
.waiting {
  position: absolute;
  top: 24px;
  right: 32px;
  z-index: 1;
  padding: 4px 10px;
  background: var(--surface);
}
pre {
  margin: 0;
  white-space: pre-wrap;
  user-select: text;
}
@media (width < 900px) {
  .parts > .pane,
  .desk {
    flex: none;
    height: auto;
  }
}
</style>
