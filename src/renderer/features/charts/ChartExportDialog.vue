<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import type { Chart } from '../../../core/charts/chart'
import { MAX_IN_VIEW } from '../../../core/charts/heatmap-data'
import type { Labelled } from '../../../core/project/rows'
import { formatNumber } from '../../../core/wording/numbers'
import { drawPicture, pictureUrl } from '../../../core/publish/picture'
import { MAX_SCALE, PICTURE_SIZES, type Picture, type SizeName } from '../../../core/publish/picture-style'
import { call } from '../../../ipc/client'
import { saveTitled } from '../../../ipc/commands/publish'
import UiButton from '../../components/UiButton.vue'
import UiDialog from '../../components/UiDialog.vue'
import UiEmpty from '../../components/UiEmpty.vue'
import UiField from '../../components/UiField.vue'
import UiNotice from '../../components/UiNotice.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import UiSwitch from '../../components/UiSwitch.vue'
import { chosenOr } from '../../composables/choice'
import { chartTheme } from '../../composables/theme'
import { useThrottled } from '../../composables/throttle'
import { messageOf } from '../../stores/toasts'
import { useRemembered } from '../../stores/ui-state'
import CheckList from './CheckList.vue'
import { THEME_CHOICES } from './choices'
import { useHiddenParts } from './hidden-parts'
import { requestPng } from './png'

const REDRAW_PAUSE_MS = 200
const SIZES = Object.entries(PICTURE_SIZES).map(([value, { label, width, height }]) => ({
  value: value as SizeName,
  label: `${label} (${width} × ${height})`,
}))
const SCALES = Array.from({ length: MAX_SCALE }, (_, at) => ({ value: at + 1, label: `${at + 1}×` }))

const { chart } = defineProps<{ chart: Chart }>()

const usualNames = chart.versions?.usual ?? []
const names = ref(usualNames.map(() => ''))
/** The chart on screen names snapshots, which a picture must not. */
const named = computed(
  () => chart.versions?.named(usualNames.map((usual, at) => names.value[at].trim() || usual)) ?? chart,
)
const title = ref(chart.title)
const subtitle = chosenOr(() => named.value.subtitle ?? '')
const theme = useRemembered('picture.theme', chartTheme.value.name, 'app')
const transparent = useRemembered('picture.transparent', false, 'app')
const size = useRemembered<SizeName>('picture.size', 'steam', 'app')
const scale = useRemembered('picture.scale', 2, 'app')
const hidden = useHiddenParts(chart.parts)
const rowsLeftOut = shallowRef(hidden.rows)
// With hundreds of columns the picture would be a ribbon that nobody can post.
const cutColumns = (chart.parts?.columns ?? [])
  .map(({ id }) => id)
  .filter((id) => !hidden.columns.includes(id))
  .slice(MAX_IN_VIEW)
const columnsLeftOut = shallowRef<readonly string[]>([...hidden.columns, ...cutColumns])

/** Counts only the columns cut for room: one that the designer unticked may be a secret. */
const cutNote = computed(() => {
  const cut = cutColumns.filter((id) => columnsLeftOut.value.includes(id)).length
  const shown = (chart.parts?.columns.length ?? 0) - columnsLeftOut.value.length
  return cut > 0 ? `${shown} of ${shown + cut} ${chart.parts?.columnNoun ?? 'enemies'}` : ''
})

/** Null where every row or every column is left out. */
const kept = computed(() => {
  const { parts } = named.value
  if (!parts) return named.value
  const keep = (all: readonly Labelled[], leftOut: readonly string[]): Set<string> | null => {
    const ids = new Set(all.map(({ id }) => id).filter((id) => !leftOut.includes(id)))
    return all.length > 0 && ids.size === 0 ? null : ids
  }
  const [rows, columns] = [keep(parts.rows, rowsLeftOut.value), keep(parts.columns, columnsLeftOut.value)]
  return rows && columns && parts.keep(rows, columns)
})

const words = computed(() => ({ title: title.value, subtitle: subtitle.value }))
const settledWords = useThrottled(() => words.value, REDRAW_PAUSE_MS)

function draw(heading: typeof words.value): Picture | null {
  const style = {
    title: heading.title,
    subtitle: [heading.subtitle, cutNote.value].filter(Boolean).join(' · '),
    theme: theme.value,
    transparent: transparent.value,
    size: PICTURE_SIZES[size.value],
  }
  return kept.value && drawPicture(kept.value, style)
}

const preview = computed(() => draw(settledWords.value))
const previewUrl = computed(() => preview.value && pictureUrl(preview.value))
const busy = ref(false)
const outcome = shallowRef({ text: '', failed: false })

async function deliver(format: 'png' | 'svg' | 'clipboard'): Promise<string[]> {
  const picture = draw(words.value)!
  const png = format === 'svg' ? null : await requestPng(picture, scale.value)
  const warnings = png?.warnings ?? []
  if (format === 'clipboard') {
    await navigator.clipboard.write([
      new ClipboardItem({ 'image/png': new Blob([png!.bytes], { type: 'image/png' }) }),
    ])
    return ['Copied.', ...warnings]
  }
  const file = await call(saveTitled, { title: title.value, format, contents: png?.bytes ?? picture.svg })
  return file === null ? [] : [`Saved ${file}`, ...warnings]
}

async function send(format: Parameters<typeof deliver>[0]): Promise<void> {
  if (busy.value) return
  busy.value = true
  outcome.value = await deliver(format).then(
    (lines) => ({ text: lines.join(' '), failed: false }),
    (error: unknown) => ({ text: messageOf(error), failed: true }),
  )
  busy.value = false
}
</script>

<template>
  <UiDialog title="Export chart" :width="1240" :height="800">
    <div class="layout">
      <div class="settings stack">
        <UiNotice v-if="hidden.hidesAny" tone="warning">
          Rows and columns that you left out in Notes start unticked. The figures are still those of the whole
          game, hidden items included. For charts without them, use Notes.
        </UiNotice>
        <UiField label="Title"><input v-model="title" class="input" /></UiField>
        <UiField label="Subtitle"><input v-model="subtitle" class="input" /></UiField>
        <div v-if="usualNames.length > 0" class="names rigid">
          <UiField v-for="(usual, at) in usualNames" :key="at" :label="`Name for ${usual}`">
            <input v-model.lazy="names[at]" class="input" :placeholder="usual" />
          </UiField>
        </div>
        <div class="row spread">
          <UiSegmented v-model="theme" label="Theme" :options="THEME_CHOICES" />
          <UiSwitch v-model="transparent" label="Transparent" />
        </div>
        <div class="row spread">
          <UiSelect v-model="size" label="Size" :options="SIZES" />
          <UiSegmented v-model="scale" label="Scale" :options="SCALES" />
        </div>
        <CheckList
          v-if="chart.parts?.rows.length"
          v-model="rowsLeftOut"
          label="Rows"
          :items="chart.parts.rows"
        />
        <CheckList
          v-if="chart.parts?.columns.length"
          v-model="columnsLeftOut"
          label="Columns"
          :items="chart.parts.columns"
        />
      </div>
      <div v-if="preview && previewUrl" class="stack">
        <div class="stage">
          <img :class="{ [theme]: transparent }" :src="previewUrl" alt="Preview of the picture" />
        </div>
        <p class="muted small">
          {{ formatNumber(preview.width * scale) }} × {{ formatNumber(preview.height * scale) }} pixels.
          <template v-if="preview.enlarged"
            >Enlarged so that every label can be read. Leave out rows or columns to keep the size.</template
          >
        </p>
      </div>
      <UiEmpty v-else title="Nothing to draw" text="Tick at least one entry in each list." />
    </div>
    <template #footer>
      <p class="grow small breaks" :class="{ danger: outcome.failed }" role="status">
        {{ busy ? 'Drawing…' : outcome.text }}
      </p>
      <UiButton :icon="Copy" :disabled="!kept" @click="send('clipboard')">Copy</UiButton>
      <UiButton :disabled="!kept" @click="send('svg')">Save SVG…</UiButton>
      <UiButton variant="primary" :icon="Download" :disabled="!kept" @click="send('png')">Save PNG…</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 312px minmax(0, 1fr);
  gap: 12px;
  min-height: 0;
}
.settings {
  gap: 10px;
  padding: 0 6px 2px 2px;
  overflow: auto;
}
.names {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
}
.names input {
  width: 100%;
}
.stage {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  min-height: 0;
  padding: 16px;
  border-radius: var(--radius-lg);
  background: var(--sunken);
}
img {
  max-width: 100%;
  max-height: 100%;
  outline: 1px solid var(--border);
}
/* The chequers behind a transparent picture follow its theme, not the app's. */
.light,
.dark {
  background: repeating-conic-gradient(Canvas 0 25%, color-mix(in srgb, Canvas 92%, CanvasText) 0 50%) 0 0 /
    16px 16px;
  color-scheme: light;
}
.dark {
  color-scheme: dark;
}
</style>
