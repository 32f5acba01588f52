<script setup lang="ts">
import { plugins } from '../plugins/registry'
</script>

<template>
  <component :is="overlay" v-for="(overlay, index) in plugins.overlays" :key="index" />
</template>
