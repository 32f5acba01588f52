<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Path } from '../../../../core/problem'
import { fieldAt } from '../../../../core/project/fields'
import { skillFieldsAt } from '../../../../core/tactics/edits'
import EditButton from '../../../components/EditButton.vue'
import { useProject } from '../../../stores/project'
import { useView } from '../../../stores/view'
import FieldForm from '../fields/FieldForm.vue'
import { setField } from '../fields/form-edits'
import { PICKED_TACTICS, USUAL_ATTACK } from '../tactics/move-fields'
import TacticForm from '../tactics/TacticForm.vue'
import TextAndEffects from './TextAndEffects.vue'

/** One move. With `asTactic`, when it is used is built from pickers. */
const { path, asTactic } = defineProps<{ path: Path; asTactic: boolean }>()
const project = useProject()
const view = useView()
const skill = computed(() => project.valueAt([...path, 'skill']))
const inherited = computed(() => skillFieldsAt(project.document, path))
const elsewhere = computed(() => [
  'text',
  'effects',
  ...(asTactic ? PICKED_TACTICS : []),
  ...(skill.value === undefined ? [] : ['skill']),
])
const keys = computed(() =>
  (fieldAt(path)?.fields ?? []).map(({ key }) => key).filter((key) => !elsewhere.value.includes(key)),
)
const isAsked = ref(false)
const hasOwnEffects = computed(
  () => isAsked.value || ['text', 'effects'].some((key) => project.valueAt([...path, key]) !== undefined),
)

async function replaceEffects(): Promise<void> {
  isAsked.value = true
  await setField('Change effects here', [...path, 'effects'], inherited.value.effects)
}
</script>

<template>
  <TacticForm v-if="asTactic" :path />
  <p v-if="skill !== undefined" class="muted small">
    {{ inherited.text }}
    <button class="link" @click="view.revealRow('skills', String(skill))">Open the skill</button>
  </p>
  <FieldForm
    :path
    :keys
    :elsewhere
    :inherited
    :placeholders="USUAL_ATTACK"
    :more="skill === undefined ? undefined : 'Weight, level and more'"
  >
    <EditButton v-if="skill !== undefined && !hasOwnEffects" small @click="replaceEffects">
      Change its effects here
    </EditButton>
  </FieldForm>
  <TextAndEffects v-if="skill === undefined || hasOwnEffects" :path />
</template>
