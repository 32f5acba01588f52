<script setup lang="ts">
import { computed } from 'vue'
import { boardName } from '../../core/boards/offered'
import UiSelect from '../components/UiSelect.vue'
import { useView } from '../stores/view'

const view = useView()
const options = computed(() => view.boards.map((value) => ({ value, label: boardName(value) })))
</script>

<template>
  <UiSelect v-if="options.length > 1" v-model="view.board" label="Who fights whom" :options="options" />
</template>
