<script setup lang="ts">
import { Monitor, Moon, Sun } from '@lucide/vue'
import type { Preferences } from '../../ipc/commands/app'
import type { Choice } from '../components/types'
import UiDialog from '../components/UiDialog.vue'
import UiSegmented from '../components/UiSegmented.vue'
import { fieldModels } from '../composables/field-models'
import { useDialogOpen } from '../stores/dialogs'
import { usePreferences } from '../stores/preferences'
import SolvingFields from './SolvingFields.vue'

const THEMES: readonly Choice<Preferences['theme']>[] = [
  { value: 'system', label: 'System', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
]

const open = useDialogOpen('preferences')
const preferences = usePreferences()
const chosen = fieldModels(() => preferences.current, preferences.change)
</script>

<template>
  <UiDialog
    v-model:open="open"
    title="Preferences"
    description="These hold for every project on this computer."
  >
    <div class="row">
      <span class="eyebrow grow">Theme</span>
      <UiSegmented v-model="chosen.theme" label="Theme" :options="THEMES" />
    </div>
    <SolvingFields />
  </UiDialog>
</template>
