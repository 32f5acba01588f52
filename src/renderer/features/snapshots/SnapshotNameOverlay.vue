<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import UiDialog from '../../components/UiDialog.vue'
import UiField from '../../components/UiField.vue'
import { useAttempt } from '../../composables/attempt'
import { useSnapshots } from './store'

const snapshots = useSnapshots()
const form = reactive({ name: '', note: '' })
const nameHelp = computed(() =>
  snapshots.all.some(({ id, name }) => name === form.name.trim() && id !== snapshots.renaming?.id)
    ? 'Another snapshot has this name. Both are kept, and told apart by their times.'
    : undefined,
)

const open = computed({
  get: () => snapshots.naming || snapshots.renaming !== null,
  set: (isOpen) => Object.assign(snapshots, { naming: isOpen, renaming: null }),
})
const words = computed(() =>
  snapshots.renaming
    ? { title: 'Rename the snapshot', description: 'Its data stays as it is.', action: 'Rename' }
    : {
        title: 'Take a snapshot',
        description: 'A copy of the data as it is now. You can compare with it or go back to it.',
        action: 'Take snapshot',
      },
)

watch(open, (isOpen) => {
  const { name = '', note = '' } = snapshots.renaming ?? {}
  if (isOpen) Object.assign(form, { name, note })
  saving.error = null
})

const saving = useAttempt(async () => {
  if (snapshots.renaming) await snapshots.rename(snapshots.renaming, form.name, form.note.trim())
  else await snapshots.take(form.name, form.note.trim())
  open.value = false
})
</script>

<template>
  <UiDialog v-model:open="open" v-bind="words" form="take-snapshot">
    <form id="take-snapshot" class="stack" @submit.prevent="saving.run">
      <UiField label="Name" :help="nameHelp" :error="saving.error ?? undefined">
        <input v-model="form.name" class="input" placeholder="Live 1.2" @input="saving.error = null" />
      </UiField>
      <UiField label="Note">
        <textarea v-model="form.note" class="input" rows="3" placeholder="What this pass is about" />
      </UiField>
    </form>
  </UiDialog>
</template>
