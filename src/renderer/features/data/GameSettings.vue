<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { fieldsOf, LIST_NAMES } from '../../../core/project/fields'
import FieldForm from './fields/FieldForm.vue'
import { useFormTarget } from './fields/form-target'
import { useProject } from '../../stores/project'
import XpTable from './XpTable.vue'

const SECTIONS = ['$schema', 'format', 'rules', 'verdicts', 'progression', 'goals', ...LIST_NAMES]
const thresholds = fieldsOf('verdicts').map(({ key }) => key)
const project = useProject()
/** A field that the format knows is never offered for removal, whichever screen edits it. */
const elsewhere = computed(() => [
  ...SECTIONS,
  ...Object.keys(project.document).filter((key) => !isFlagged(key)),
])
const isFlagged = (key: string): boolean =>
  project.problems.some(({ path }) => path.length === 1 && path[0] === key)
useFormTarget(useTemplateRef('form'))
</script>

<template>
  <div ref="form" class="settings scroll padded wrap">
    <section class="stack">
      <FieldForm class="name" :path="[]" :keys="['name']" :elsewhere />
      <h2>Verdict thresholds</h2>
      <FieldForm
        explained
        :data-path="JSON.stringify(['verdicts'])"
        :path="['verdicts']"
        :keys="thresholds"
      />
    </section>
    <section class="stack" :data-path="JSON.stringify(['progression'])">
      <h2>Progression</h2>
      <p class="muted small">
        A share of mastery XP goes to specialisation, whose level unlocks a class’s perks. With no XP here,
        the two levels are equal.
      </p>
      <XpTable />
      <FieldForm :path="['progression']" :keys="['share']" :elsewhere="['masteryXp', 'specialisationXp']" />
    </section>
  </div>
</template>

<style scoped>
.settings {
  display: flex;
  align-content: start;
  gap: 24px;
}

section {
  flex: 0 1 570px;
}

section + section {
  flex: 1 1 260px;
  max-width: 360px;
}

.settings .name {
  grid-template-columns: 100px minmax(0, 1fr);
  margin-bottom: 4px;
}
</style>
