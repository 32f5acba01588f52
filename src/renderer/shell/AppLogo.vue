<script setup lang="ts">
import icon from '../../../resources/icon.svg'

defineProps<{ size: number }>()
</script>

<template>
  <img :src="icon" :width="size" :height="size" alt="" />
</template>
