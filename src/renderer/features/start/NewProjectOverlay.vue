<script setup lang="ts">
import { ref, watch } from 'vue'
import { PRESETS } from '../../../core/project/presets'
import { PARTY_START, type StartName } from '../../../core/project/starts'
import { call } from '../../../ipc/client'
import { chooseFolder } from '../../../ipc/commands/app'
import { createProject } from '../../../ipc/commands/project'
import UiButton from '../../components/UiButton.vue'
import UiDialog from '../../components/UiDialog.vue'
import UiField from '../../components/UiField.vue'
import { useAttempt } from '../../composables/attempt'
import { useDialogOpen } from '../../stores/dialogs'

const UNNAMED = 'My game'
const STARTS = [...Object.values(PRESETS), PARTY_START]

const open = useDialogOpen('newProject')
const name = ref('')
const preset = ref<StartName>('2d10')
const folder = ref<string>()

watch(open, () => {
  name.value = ''
  creating.error = null
  folder.value = undefined
})

async function chooseWhere(): Promise<void> {
  folder.value = (await call(chooseFolder, { title: 'Choose a folder for the project' })) ?? folder.value
}

const creating = useAttempt(async () => {
  const request = { name: name.value.trim() || UNNAMED, preset: preset.value, folder: folder.value }
  if (await call(createProject, request)) open.value = false
})
</script>

<template>
  <UiDialog
    v-model:open="open"
    title="New project"
    :width="560"
    action="Create project"
    form="new-project"
    :blocked="creating.busy"
  >
    <form id="new-project" class="stack" @submit.prevent="creating.run">
      <UiField label="Name"><input v-model="name" class="input" :placeholder="UNNAMED" /></UiField>
      <fieldset>
        <legend class="eyebrow">What to start from (you can change all of it later)</legend>
        <label v-for="{ name: id, title, description } in STARTS" :key="id" class="preset">
          <input v-model="preset" type="radio" name="preset" :value="id" />
          <strong>{{ title }}</strong>
          <span class="muted small">{{ description }}</span>
        </label>
      </fieldset>
      <div class="row">
        <span class="muted grow truncate">{{ folder ?? 'Saved in your Counterweight folder' }}</span>
        <UiButton small @click="chooseWhere">Choose a folder…</UiButton>
      </div>
      <p v-if="creating.error" class="danger" role="alert">{{ creating.error }}</p>
    </form>
  </UiDialog>
</template>

<style scoped>
form {
  gap: 14px;
}
fieldset {
  display: grid;
  gap: 4px;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 4px;
}
.preset {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 0 10px;
  padding: 7px 12px;
  border: 1px solid var(--border);
  border-radius: 8px;
}
.preset span {
  grid-column: 2;
}
.preset:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
}
</style>
