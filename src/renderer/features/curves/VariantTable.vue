<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import UiButton from '../../components/UiButton.vue'
import UiNumberField from '../../components/UiNumberField.vue'
import { statOf, type VariantDraft } from './family-draft'

defineProps<{ stats: readonly string[] }>()
const variants = defineModel<VariantDraft[]>({ required: true })

function add(): void {
  const stats = new Map(variants.value.at(-1)?.stats)
  variants.value = [...variants.value, { name: `Variant ${variants.value.length + 1}`, stats }]
}
</script>

<template>
  <div class="variants rigid">
    <table aria-label="Variants">
      <thead>
        <tr>
          <th class="eyebrow">Variant</th>
          <th v-for="stat in stats" :key="stat" class="eyebrow">{{ stat }}</th>
          <th><span class="visually-hidden">Remove</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(variant, index) in variants" :key="index">
          <td><input v-model="variant.name" class="input" :aria-label="`Name of variant ${index + 1}`" /></td>
          <td v-for="stat in stats" :key="stat">
            <UiNumberField
              :label="`${stat} of variant ${index + 1}`"
              :model-value="statOf(variant, stat)"
              @update:model-value="variant.stats.set(stat, $event)"
            />
          </td>
          <td>
            <UiButton
              :icon="X"
              :label="`Remove variant ${index + 1}`"
              :disabled="variants.length === 1"
              @click="variants = variants.toSpliced(index, 1)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <UiButton small variant="ghost" :icon="Plus" @click="add">Add a variant</UiButton>
  </div>
</template>

<style scoped>
.variants {
  overflow-x: auto;
}
th {
  text-align: left;
}
table .input {
  width: 100%;
  min-width: 64px;
}
</style>
