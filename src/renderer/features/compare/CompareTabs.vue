<script setup lang="ts">
import { computed, useTemplateRef, watch, type Component } from 'vue'
import UiTabs from '../../components/UiTabs.vue'
import ChangeList from './ChangeList.vue'
import { useInquiry } from './inquiry'
import OutcomeTab from './OutcomeTab.vue'
import { useCompare } from './store'
import WhyTab from './WhyTab.vue'

/** A feature adds a tab with a file `*.compare.ts` that exports one of these. */
export interface CompareSection {
  readonly id: string
  readonly title: string
  readonly order: number
  readonly component: Component
}

const SECTIONS: readonly CompareSection[] = [
  { id: 'changes', title: 'Changes', order: 10, component: ChangeList },
  { id: 'outcome', title: 'Outcome', order: 20, component: OutcomeTab },
  { id: 'why', title: 'Why', order: 25, component: WhyTab },
  ...Object.values(
    import.meta.glob<CompareSection>('../**/*.compare.ts', { eager: true, import: 'default' }),
  ),
].sort((a, b) => a.order - b.order)

const [compare, inquiry] = [useCompare(), useInquiry()]
const tabs = computed(() =>
  SECTIONS.map(({ id, title }) => ({
    value: id,
    label: title,
    count: id === 'changes' ? compare.diff?.changes.length : undefined,
  })),
)

const pane = useTemplateRef('pane')

/** In a narrow window the answer lies below the maps. The focus goes along, so that it stays in sight. */
function revealAnswer(): void {
  if (!inquiry.question || !pane.value) return
  const { top } = pane.value.getBoundingClientRect()
  pane.value.scrollIntoView({ block: 'nearest' })
  const hasMoved = Math.abs(pane.value.getBoundingClientRect().top - top) > 1
  if (hasMoved) pane.value.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus()
}
watch(() => inquiry.question, revealAnswer, { flush: 'post' })
</script>

<template>
  <aside ref="pane" class="pane" aria-label="Changes and their effects">
    <UiTabs v-model="inquiry.tab" label="Comparison" :tabs="tabs">
      <component :is="SECTIONS.find(({ id }) => id === inquiry.tab)?.component" v-if="compare.diff" />
    </UiTabs>
  </aside>
</template>
