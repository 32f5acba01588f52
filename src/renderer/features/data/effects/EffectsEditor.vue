<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { EFFECT_FORMS, effectFields, effectKind, usualEvent } from '../../../../core/editing/effects'
import { textFor } from '../../../../core/editing/suggestions'
import { textReaders, writtenNumbers } from '../../../../core/editing/text-links'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { childOf, itemsOf } from '../../../../core/project/json'
import type { MenuEntry } from '../../../components/types'
import UiButton from '../../../components/UiButton.vue'
import UiMenu from '../../../components/UiMenu.vue'
import { useEntryKeys } from '../../../composables/identity'
import { useProject } from '../../../stores/project'
import EntryCard from '../fields/EntryCard.vue'
import FieldForm from '../fields/FieldForm.vue'
import FieldProblems from '../fields/FieldProblems.vue'
import { appendEntry } from '../fields/form-edits'
import { formValue } from '../fields/form-value'

/** Builds the list of effects at `path` from menus: a perk's, a move's or the rules'. */
const { path } = defineProps<{ path: Path }>()
const project = useProject()
const effects = computed(() => itemsOf(formValue(path)))
const effectKeys = useEntryKeys(() => effects.value)

/** The first number of the text that nothing reads yet. */
function spareNumber(): string | undefined {
  const read = textReaders(project.document, path.slice(0, -1)).flatMap(({ reads }) => reads)
  const spare = writtenNumbers(textFor(project.document, path)).findIndex(
    (_, index) => !read.includes(index + 1),
  )
  return spare < 0 ? undefined : `$${spare + 1}`
}

function usualStatus(): string {
  return [...project.rows('statuses').keys()].at(-1) ?? 'bleed'
}

const offers = computed((): MenuEntry[] =>
  Object.entries(EFFECT_FORMS)
    .filter(([kind]) => kind !== 'copy' || path[0] === 'perks')
    .map(([, { offer, starter }]) => ({
      label: offer,
      run: () =>
        appendEntry(
          'Add effect',
          path,
          starter({
            number: spareNumber(),
            on: usualEvent(project.document, path.slice(0, -1)),
            status: usualStatus(),
          }),
        ),
    })),
)

function placeholders(effect: Json): Record<string, string> {
  if (project.rows('statuses').has(String(childOf(effect, 'apply'))))
    return { amount: '0', turns: 'The status’s own' }
  if (childOf(effect, 'apply') === 'bleed') return { amount: '5% of max health', turns: 'The whole duel' }
  return { amount: '2', turns: '1' }
}
</script>

<template>
  <div class="stack" :data-path="JSON.stringify(path)">
    <EntryCard
      v-for="(effect, index) in effects"
      :key="effectKeys[index]"
      :path="[...path, index]"
      :title="`${index + 1}. ${EFFECT_FORMS[effectKind(effect)].title}`"
      :name="`effect ${index + 1}`"
      :count="effects.length"
    >
      <FieldForm :path="[...path, index]" :keys="effectFields(effect)" :placeholders="placeholders(effect)" />
    </EntryCard>
    <FieldProblems :path />
    <div>
      <UiMenu :entries="offers">
        <UiButton small :icon="Plus" :disabled="project.readOnly">Add effect</UiButton>
      </UiMenu>
    </div>
  </div>
</template>
