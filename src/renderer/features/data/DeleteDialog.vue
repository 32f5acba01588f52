<script setup lang="ts">
import { computed } from 'vue'
import { firstFew } from '../../../core/wording/lists'
import { formatCount } from '../../../core/wording/numbers'
import type { DeletionWarning } from '../../../core/editing/deletion-warning'
import { describeRows, goalsAfterDeleting, referenceRemovals } from '../../../core/editing/row-edits'
import { sheetOf, type SheetList } from '../../../core/editing/sheet'
import { hasRole } from '../../../core/project/lists'
import { rowName, rowsOf } from '../../../core/project/rows'
import UiDialog from '../../components/UiDialog.vue'
import UsesList from './inspector/UsesList.vue'
import { placeName } from './place-name'
import { useEditors } from './store'
import { useProject } from '../../stores/project'

const { list, rows, warning } = defineProps<{
  list: SheetList
  rows: readonly number[]
  warning: DeletionWarning
}>()
const project = useProject()
const editors = useEditors()
const sheet = computed(() => sheetOf(project.document, list))
const uses = computed(() => warning.uses)

const forGoals = computed(() => {
  const { mentions, emptied } = goalsAfterDeleting(project.document, list, rows)
  if (emptied.length === 0) return mentions.length > 0 ? 'Goals will no longer name it.' : ''
  const names = emptied.map((index) => `“${rowName(rowsOf(project.document, 'goals')[index], 'goals')}”`)
  const [noun, verb] = names.length === 1 ? ['goal', 'is'] : ['goals', 'are']
  return `The ${noun} ${names.join(', ')} ${verb} about nothing else, and will be deleted too.`
})
const forRows = computed(() => {
  if (uses.value.every(({ path }) => path[0] === 'goals')) return ''
  if (list === 'tiers') return 'They are left out of the results until you give them another tier.'
  if (hasRole(list, 'class')) return 'They keep the name of the class, but lose its mastery and perks.'
  if (referenceRemovals(project.document, list, rows).length > 0) return 'Deleting also removes it there.'
  return warning.errors.length > 0 ? '' : 'They will have to do without it.'
})
const forErrors = computed(() => {
  const owners = [...new Set(warning.errors.map((place) => placeName(project.document, place).row))]
  if (owners.length === 0 || list === 'tiers') return ''
  return `${firstFew(owners, 3)} will be in error until you change ${owners.length === 1 ? 'it' : 'them'}.`
})

function close(): void {
  editors.deletion = null
}

function confirm(): void {
  editors.remove(list, rows)
  close()
}
</script>

<template>
  <UiDialog
    :title="`Delete ${describeRows(project.document, sheet, rows)}?`"
    :description="`In use in ${formatCount(uses.length, 'place')}. ${forRows} ${forErrors} ${forGoals}`"
    action="Delete"
    danger
    @act="confirm"
    @close="close"
  >
    <UsesList :uses @followed="close" />
  </UiDialog>
</template>
