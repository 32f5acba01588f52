<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import UiButton from '../../components/UiButton.vue'
import UiDialog from '../../components/UiDialog.vue'
import UiField from '../../components/UiField.vue'
import { messageOf } from '../../stores/toasts'
import { useSnapshots } from './store'

const snapshots = useSnapshots()
const form = reactive({ name: '', note: '', error: '', busy: false })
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
    ? { title: 'Rename the snapshot', description: 'Its data stays as it is.', submit: 'Rename' }
    : {
        title: 'Take a snapshot',
        description: 'A copy of the data as it is now. You can compare with it or go back to it.',
        submit: 'Take snapshot',
      },
)

watch(open, (isOpen) => {
  const { name = '', note = '' } = snapshots.renaming ?? {}
  if (isOpen) Object.assign(form, { name, note, error: '' })
})

async function submit(): Promise<void> {
  if (form.busy) return
  form.busy = true
  try {
    if (snapshots.renaming) await snapshots.rename(snapshots.renaming, form.name, form.note.trim())
    else await snapshots.take(form.name, form.note.trim())
    open.value = false
  } catch (error) {
    form.error = messageOf(error)
  } finally {
    form.busy = false
  }
}
</script>

<template>
  <UiDialog v-model:open="open" :title="words.title" :description="words.description">
    <form id="take-snapshot" class="stack" @submit.prevent="submit">
      <UiField label="Name" :help="nameHelp" :error="form.error">
        <input v-model="form.name" class="input" placeholder="Live 1.2" @input="form.error = ''" />
      </UiField>
      <UiField label="Note">
        <textarea v-model="form.note" class="input" rows="3" placeholder="What this pass is about" />
      </UiField>
    </form>
    <template #footer>
      <UiButton @click="open = false">Cancel</UiButton>
      <UiButton variant="primary" type="submit" form="take-snapshot">{{ words.submit }}</UiButton>
    </template>
  </UiDialog>
</template>
