<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatNumber } from '../../../../core/wording/numbers'
import type { Place } from '../../../../core/problem'
import { useProject } from '../../../stores/project'
import { useView } from '../../../stores/view'
import { placeName } from '../place-name'

const { uses } = defineProps<{ uses: readonly Place[] }>()
const emit = defineEmits<{ followed: [] }>()
const project = useProject()
const view = useView()
const limit = ref(8)
/** A field that names the row twice is listed once. */
const fields = computed(() =>
  [...new Map(uses.toReversed().map((use) => [use.path.slice(0, 3).join(), use])).values()].toReversed(),
)
const shown = computed(() => fields.value.slice(0, limit.value))

function follow({ path }: Place): void {
  emit('followed')
  view.reveal(path)
}
</script>

<template>
  <ul aria-label="Used by">
    <li v-for="use in shown" :key="use.path.join()">
      <button class="row line-button" @click="follow(use)">
        <span class="name link truncate">{{ placeName(project.document, use).row }}</span>
        <span class="muted small truncate">{{
          placeName(project.document, { path: use.path.slice(0, 3) }).where
        }}</span>
      </button>
    </li>
    <li v-if="fields.length > limit">
      <button class="link small line-button" @click="limit += 100">
        and {{ formatNumber(fields.length - limit) }} more
      </button>
    </li>
  </ul>
</template>

<style scoped>
.name {
  flex: 1 0 auto;
  max-width: 60%;
  margin-right: auto;
}
</style>
