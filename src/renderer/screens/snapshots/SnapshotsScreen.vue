<script setup lang="ts">
import UiSplit from '../../components/UiSplit.vue'
import ItemHistory from '../../snapshots/ItemHistory.vue'
import SnapshotTimeline from '../../snapshots/SnapshotTimeline.vue'
import { useSnapshots } from '../../snapshots/store'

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
