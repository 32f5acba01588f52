<script setup lang="ts">
import { METHODS } from '../../core/combat/options'
import UiField from '../components/UiField.vue'
import UiSelect from '../components/UiSelect.vue'
import { fieldModels } from '../composables/field-models'
import { usePreferences } from '../stores/preferences'
import { errorLabel, METHOD_TEXTS, TARGET_ERRORS } from './solving'

const METHOD_OPTIONS = METHODS.map((value) => ({ value, label: METHOD_TEXTS[value].label }))
const ERROR_OPTIONS = TARGET_ERRORS.map((value) => ({ value, label: errorLabel(value) }))

const preferences = usePreferences()
const chosen = fieldModels(() => preferences.current, preferences.change)
</script>

<template>
  <UiField label="Method" :help="METHOD_TEXTS[preferences.current.method].help">
    <UiSelect v-model="chosen.method" label="Method" :options="METHOD_OPTIONS" />
  </UiField>
  <UiField
    label="Target error"
    help="The standard error of a sampled win rate. Half the error takes four times as long."
  >
    <UiSelect
      v-model="chosen.error"
      label="Target error"
      :options="ERROR_OPTIONS"
      :disabled="preferences.current.method === 'exact' || preferences.current.method === 'published'"
    />
  </UiField>
</template>
