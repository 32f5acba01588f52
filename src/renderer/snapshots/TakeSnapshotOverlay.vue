<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import UiButton from '../components/UiButton.vue'
import UiDialog from '../components/UiDialog.vue'
import UiField from '../components/UiField.vue'
import { messageOf } from '../stores/toasts'
import { useSnapshots } from './store'

const snapshots = useSnapshots()
const form = reactive({ name: '', note: '', error: '', busy: false })
const nameHelp = computed(() =>
  snapshots.all.some(({ name }) => name === form.name.trim())
    ? 'Another snapshot has this name. Both are kept, and told apart by their times.'
    : undefined,
)

watch(
  () => snapshots.naming,
  (open) => open && Object.assign(form, { name: '', note: '', error: '' }),
)

async function take(): Promise<void> {
  if (form.busy) return
  form.busy = true
  try {
    await snapshots.take(form.name, form.note.trim())
    snapshots.naming = false
  } catch (error) {
    form.error = messageOf(error)
  } finally {
    form.busy = false
  }
}
</script>

<template>
  <UiDialog
    v-model:open="snapshots.naming"
    title="Take a snapshot"
    description="A copy of the data as it is now. It never changes, and you can compare with it or go back to it."
  >
    <form id="take-snapshot" class="stack" @submit.prevent="take">
      <UiField label="Name" :help="nameHelp" :error="form.error">
        <input v-model="form.name" class="input" placeholder="Live 1.2" @input="form.error = ''" />
      </UiField>
      <UiField label="Note">
        <textarea v-model="form.note" class="input" rows="3" placeholder="What this pass is about" />
      </UiField>
    </form>
    <template #footer>
      <UiButton @click="snapshots.naming = false">Cancel</UiButton>
      <UiButton variant="primary" type="submit" form="take-snapshot">Take snapshot</UiButton>
    </template>
  </UiDialog>
</template>
