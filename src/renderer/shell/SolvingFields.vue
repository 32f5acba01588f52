<script setup lang="ts">
import { METHODS } from '../../core/combat/options'
import SelectField from '../components/SelectField.vue'
import { fieldModels } from '../composables/field-models'
import { usePreferences } from '../stores/preferences'
import { errorLabel, METHOD_TEXTS, TARGET_ERRORS } from './solving'

const METHOD_OPTIONS = METHODS.map((value) => ({ value, label: METHOD_TEXTS[value].label }))
const ERROR_OPTIONS = TARGET_ERRORS.map((value) => ({ value, label: errorLabel(value) }))

const preferences = usePreferences()
const chosen = fieldModels(() => preferences.current, preferences.change)
</script>

<template>
  <SelectField
    v-model="chosen.method"
    label="Method"
    :help="METHOD_TEXTS[chosen.method].help"
    :options="METHOD_OPTIONS"
  />
  <SelectField
    v-model="chosen.error"
    label="Target error"
    help="The standard error of a sampled win rate. Half the error takes four times as long."
    :options="ERROR_OPTIONS"
    :disabled="chosen.method === 'exact' || chosen.method === 'published'"
  />
</template>
