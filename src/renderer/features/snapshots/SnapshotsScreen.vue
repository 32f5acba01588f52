<script setup lang="ts">
import UiSplit from '../../components/UiSplit.vue'
import ItemHistory from './ItemHistory.vue'
import SnapshotTimeline from './SnapshotTimeline.vue'
import { useSnapshots } from './store'

useSnapshots().refresh()
</script>

<template>
  <div class="pane">
    <UiSplit name="snapshots" :size="48">
      <template #first><SnapshotTimeline /></template>
      <template #second><ItemHistory /></template>
    </UiSplit>
  </div>
</template>
