<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '../components/UiButton.vue'
import UiSegmented from '../components/UiSegmented.vue'
import UiSelect from '../components/UiSelect.vue'
import { useView } from '../stores/view'

/** Up to this many letters in all, the tiers stand side by side. */
const MAX_LETTERS = 48

const view = useView()
const tiers = computed(() => view.plan.map(({ tier, name }) => ({ value: tier, label: name })))
const fewEnough = computed(
  () => tiers.value.length <= 6 && tiers.value.map(({ label }) => label).join('').length <= MAX_LETTERS,
)
const position = computed(() => tiers.value.findIndex(({ value }) => value === view.tier))
</script>

<template>
  <div v-if="tiers.length > 1" class="tiers row" :class="{ few: fewEnough }">
    <UiSegmented v-if="fewEnough" v-model="view.tier" class="side-by-side" label="Tier" :options="tiers" />
    <div class="stepped row gap-2" data-repeats>
      <UiButton
        :icon="ChevronLeft"
        label="Previous tier"
        :disabled="position <= 0"
        @click="view.tier = tiers[position - 1].value"
      />
      <UiSelect v-model="view.tier" label="Tier" :options="tiers" />
      <UiButton
        :icon="ChevronRight"
        label="Next tier"
        :disabled="position === tiers.length - 1"
        @click="view.tier = tiers[position + 1].value"
      />
    </div>
  </div>
</template>

<style scoped>
.tiers {
  --sunken: light-dark(#eaecf0, #1c1e24);
}
@media (width >= 900px) {
  .few .stepped {
    display: none;
  }
}
@media (width < 900px) {
  .tiers .side-by-side {
    display: none;
  }
}
</style>
