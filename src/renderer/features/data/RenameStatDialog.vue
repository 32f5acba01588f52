<script setup lang="ts">
import { computed, ref } from 'vue'
import { renameStat, statNameFault } from '../../../core/rules-editing/stat-rename'
import UiDialog from '../../components/UiDialog.vue'
import UiField from '../../components/UiField.vue'
import { useEditors } from './store'
import { useProject } from '../../stores/project'

const { stat } = defineProps<{ stat: string }>()
const [project, editors] = [useProject(), useEditors()]
const text = ref(stat)
const name = computed(() => text.value.trim())
const fault = computed(() => (name.value === stat ? undefined : statNameFault(project.document, name.value)))

function close(): void {
  editors.statToRename = null
}

function rename(): void {
  const [old, next] = [stat, name.value]
  close()
  void editors.apply((doc) => ({ label: `Rename ${old}`, changes: renameStat(doc, old, next) }))
}
</script>

<template>
  <UiDialog
    :title="`Rename ${stat}`"
    description="Every row, formula, effect and imported column that uses it follows."
    action="Rename"
    form="rename-stat"
    :blocked="fault !== undefined"
    @close="close"
  >
    <form id="rename-stat" @submit.prevent="rename">
      <UiField label="New name" :error="fault"
        ><input v-model="text" class="input" spellcheck="false"
      /></UiField>
    </form>
  </UiDialog>
</template>
