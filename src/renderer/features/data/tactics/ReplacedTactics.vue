<script setup lang="ts">
import { computed } from 'vue'
import { sidesWithOwnTactics } from '../../../../core/editing/lineups'
import UiNotice from '../../../components/UiNotice.vue'
import { useProject } from '../../../stores/project'
import { useView } from '../../../stores/view'

/** Says where an edit of this fighter's tactics would have no effect. */
const { list, id } = defineProps<{ list: string; id: string }>()
const MOST_NAMED = 3
const [project, view] = [useProject(), useView()]
const sides = computed(() => sidesWithOwnTactics(project.document, list, id))
</script>

<template>
  <UiNotice v-if="sides.length > 0" class="small">
    These are not used where it has other tactics: in
    <template v-for="({ name, path }, at) in sides.slice(0, MOST_NAMED)" :key="name"
      >{{ at > 0 ? ', ' : ''
      }}<button type="button" class="link" @click="view.reveal(path)">{{ name }}</button></template
    >{{ sides.length > MOST_NAMED ? ` and ${sides.length - MOST_NAMED} more` : '' }}.
  </UiNotice>
</template>
