<script setup lang="ts">
import { ImageDown } from '@lucide/vue'
import { computed, ref } from 'vue'
import { boardOf } from '../../../core/boards/boards'
import { BEFORE_AND_AFTER } from '../../../core/charts/chart'
import { AXES, listOn, boardsOf } from '../../../core/compare/axes'
import { changedItems, itemKey, type Diff, type Item } from '../../../core/compare/diff'
import { outcomesOf } from '../../../core/compare/shifts'
import { listLabel } from '../../../core/compare/wording'
import { FIGURE_KINDS, FIGURE_LABELS } from '../../../core/publish/figures'
import { knownRows } from '../../../core/publish/left-out'
import { publicChanges } from '../../../core/publish/news'
import { fullNames } from '../../../core/publish/pass'
import { usualTitle } from '../../../core/publish/write-notes'
import { automaticOr } from '../../components/measures'
import { steady } from '../../composables/steady'
import { useView } from '../../stores/view'
import { THEME_CHOICES } from '../charts/choices'
import { useCompare } from '../compare/store'
import UiButton from '../../components/UiButton.vue'
import UiField from '../../components/UiField.vue'
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import CheckList from '../charts/CheckList.vue'
import { useChartExport } from '../../stores/chart-export'
import { useToasts } from '../../stores/toasts'
import { useLeftOut } from './left-out'
import { useNotesSettings } from './notes-settings'
import type { LiveNotes } from './patch-notes'

const FIGURES = FIGURE_KINDS.map((id) => ({ id, name: FIGURE_LABELS[id] }))

/** `cardOf` is null while the notes are out of date. */
const { diff, cardOf } = defineProps<{ diff: Diff; cardOf: LiveNotes['cardOf'] | null }>()
const [settings, compare, chartExport, toasts] = [
  useNotesSettings(),
  useCompare(),
  useChartExport(),
  useToasts(),
]

const view = useView()
const leftOut = useLeftOut(settings, () => diff)
const fullName = computed(() => fullNames(diff))
/** Every row and column that a chart could show. */
const fighters = steady(() => {
  const plans = [compare.sweeps.after, compare.sweeps.before].flatMap(({ plan }) => plan)
  const items = AXES.flatMap((axis) =>
    plans.flatMap(({ board, [`${axis}s` as const]: ids }) => {
      const list = listOn(board, axis)
      return ids.map((id) => ({ board, list, id, name: compare.nameOf(list, id) }))
    }),
  )
  return [...new Map(items.map((item) => [itemKey(item), item])).values()]
})

function entryOf(item: Item): { id: string; name: string; note: string } {
  return { id: itemKey(item), name: fullName.value(item), note: item.id === null ? '' : listLabel(item.list) }
}

const changed = computed(() => changedItems(publicChanges(diff)).map(entryOf))
const unchanged = computed(() => {
  const listed = new Set(changed.value.map(({ id }) => id))
  // Armor, ammunition, heroes and skills are in no chart, but shape them all.
  const shaping = boardsOf(fighters.value)
    .map(boardOf)
    .flatMap(({ picks, rowParts = [], parts = [] }) => [picks?.list, ...rowParts, ...parts])
  const inner = knownRows(diff).filter(({ list }) => shaping.some((one) => one === list))
  const unticked = knownRows(diff).filter((row) => leftOut.value.includes(itemKey(row)))
  const entries = new Map(
    [...fighters.value, ...inner, ...unticked].map((item) => [itemKey(item), entryOf(item)]),
  )
  return [...entries.values()].filter(({ id }) => !listed.has(id))
})
const figuresLeftOut = computed({
  get: (): readonly string[] => FIGURE_KINDS.filter((kind) => !settings.figures.includes(kind)),
  set: (kinds) => (settings.figures = FIGURE_KINDS.filter((kind) => !kinds.includes(kind))),
})

const cardChoices = computed(() =>
  fighters.value.map((item, value) => ({ value, label: fullName.value(item) })),
)
const card = ref(0)

function exportCard(): void {
  const item = fighters.value.at(card.value)
  const chart = item && cardOf?.(item)
  if (chart) chartExport.open(chart)
  else toasts.say('That item is left out, or has no matchup in the later version.')
}
</script>

<template>
  <div class="options stack rigid gap-12 inset">
    <UiField label="Title"
      ><input v-model="settings.title" class="input" :placeholder="usualTitle({ diff })"
    /></UiField>
    <UiField label="Introduction"><textarea v-model="settings.intro" class="input" rows="2" /></UiField>
    <CheckList v-model="leftOut" class="tall" label="Changed items" :items="changed" />
    <UiSelect
      v-model="settings.measure"
      label="Measure"
      show-label
      :options="automaticOr(outcomesOf(view.board))"
    />
    <CheckList v-model="figuresLeftOut" label="Charts" :items="FIGURES" />
    <div class="row">
      <UiField class="grow" label="Call the old version">
        <input v-model.lazy="settings.beforeLabel" class="input" :placeholder="BEFORE_AND_AFTER[0]" />
      </UiField>
      <UiField class="grow" label="Call the new version">
        <input v-model.lazy="settings.afterLabel" class="input" :placeholder="BEFORE_AND_AFTER[1]" />
      </UiField>
    </div>
    <UiSegmented v-model="settings.theme" class="theme" label="Theme of the notes" :options="THEME_CHOICES" />
    <CheckList v-if="unchanged.length > 0" v-model="leftOut" label="Also in charts" :items="unchanged" />
    <div v-if="cardChoices.length > 0" class="row">
      <UiSelect v-model="card" class="grow" label="Item for a card" :options="cardChoices" />
      <UiButton :icon="ImageDown" :disabled="!cardOf" @click="exportCard">Export card</UiButton>
    </div>
  </div>
</template>

<style scoped>
.options {
  width: 320px;
  overflow: auto;
  border-right: 1px solid var(--border);
}
.options > * {
  flex: none;
}
.options > .row input,
.options :deep(select) {
  width: 100%;
}
.tall {
  --list-height: max(150px, 24vh);
}
.theme {
  align-self: start;
}
@media (width < 900px) {
  .options {
    width: auto;
    border-right: 0;
  }
}
</style>
