<script setup lang="ts">
import { computed } from 'vue'
import { EFFECT_FORMS, effectFields, effectKind, usualEvent } from '../../../../core/editing/effects'
import { textFor } from '../../../../core/editing/suggestions'
import { textReaders, writtenNumbers } from '../../../../core/editing/text-links'
import type { Path } from '../../../../core/problem'
import type { Json } from '../../../../core/project/document'
import { childOf } from '../../../../core/project/json'
import type { MenuEntry } from '../../../components/types'
import UiMenu from '../../../components/UiMenu.vue'
import { useProject } from '../../../stores/project'
import AddButton from '../fields/AddButton.vue'
import EntryList from '../fields/EntryList.vue'
import FieldForm from '../fields/FieldForm.vue'
import { appendEntry } from '../fields/form-edits'

/** Builds the list of effects at `path` from menus: a perk's, a move's or the rules'. */
const { path } = defineProps<{ path: Path }>()
const project = useProject()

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

const titleOf = (effect: Json, index: number): string =>
  `${index + 1}. ${EFFECT_FORMS[effectKind(effect)].title}`

function placeholders(effect: Json): Record<string, string> {
  if (project.rows('statuses').has(String(childOf(effect, 'apply'))))
    return { amount: '0', turns: 'The status’s own' }
  if (childOf(effect, 'apply') === 'bleed') return { amount: '5% of max health', turns: 'The whole duel' }
  return { amount: '2', turns: '1' }
}
</script>

<template>
  <EntryList :path noun="effect" :title-of all-open>
    <template #default="{ entry, at }">
      <FieldForm :path="at" :keys="effectFields(entry)" :placeholders="placeholders(entry)" />
    </template>
    <template #adders>
      <UiMenu :entries="offers"><AddButton>Add effect</AddButton></UiMenu>
    </template>
  </EntryList>
</template>
