<script setup lang="ts">
import UiSegmented from '../../components/UiSegmented.vue'
import UiSelect from '../../components/UiSelect.vue'
import SuggestInput from '../data/fields/SuggestInput.vue'
import { FORMULA, type Plotted } from './plotted'

const { plotted } = defineProps<{ plotted: Plotted }>()
const { lists, list, choices, chosen, formula } = plotted
</script>

<template>
  <UiSegmented v-if="lists.length > 1" v-model="list" label="Rows" :options="lists" />
  <UiSelect v-model="chosen" label="Number" show-label :options="choices" />
  <div v-if="chosen === FORMULA" class="formula">
    <SuggestInput
      v-model="formula"
      :path="[list, 0, 'stats', 'plotted']"
      aria-label="Formula"
      placeholder="self.size * level"
    />
  </div>
</template>

<style scoped>
.formula {
  flex: 1 1 240px;
}
</style>
