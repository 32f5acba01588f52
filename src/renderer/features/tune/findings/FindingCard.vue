<script setup lang="ts">
import { ChartLine, EyeOff, WandSparkles } from '@lucide/vue'
import { ref } from 'vue'
import { dismissChange, type Finding, type FindingKind } from '../../../../core/tune/findings/finding'
import EditButton from '../../../components/EditButton.vue'
import type { Tone } from '../../../components/types'
import UiBadge from '../../../components/UiBadge.vue'
import UiButton from '../../../components/UiButton.vue'
import UiField from '../../../components/UiField.vue'
import UiPopover from '../../../components/UiPopover.vue'
import { useProject } from '../../../stores/project'
import { askWhatIf, showFinding, tuneFor } from './follow-up'

const KINDS: Record<FindingKind, [label: string, tone: Tone]> = {
  failedGoal: ['Failed goal', 'loss'],
  unbeatable: ['Unbeatable', 'warning'],
  drawn: ['Mostly draws', 'warning'],
  spike: ['Spike', 'warning'],
  winsAlone: ['Wins alone', 'warning'],
  dominant: ['Dominant', 'warning'],
  almostNever: ['Almost never', 'warning'],
  outclassed: ['Outclassed', 'neutral'],
  irreplaceable: ['Irreplaceable', 'neutral'],
  noChoice: ['No choice', 'neutral'],
  idleSkill: ['Idle skill', 'neutral'],
  attackOnly: ['Needs no skill', 'neutral'],
  worthlessPerk: ['Idle perk', 'neutral'],
  nearDuplicate: ['Near-duplicate', 'neutral'],
}

const { finding } = defineProps<{ finding: Finding }>()
const emit = defineEmits<{ dismissed: [] }>()
const project = useProject()
const note = ref('')

function dismiss(): void {
  emit('dismissed')
  void project.edit('Dismiss a finding', [dismissChange(project.document, finding, note.value)])
}
</script>

<template>
  <article class="finding stack gap-2 breaks line-below" :aria-label="finding.title">
    <div class="heading row">
      <button
        type="button"
        class="title quiet-link grow"
        title="Show the evidence"
        @click="showFinding(finding)"
      >
        {{ finding.title }}
      </button>
      <UiBadge :tone="KINDS[finding.kind][1]">{{ KINDS[finding.kind][0] }}</UiBadge>
    </div>
    <p class="muted">{{ finding.detail }}</p>
    <div class="steps row gap-0">
      <UiButton small variant="ghost" :icon="ChartLine" @click="askWhatIf(finding)">What if</UiButton>
      <UiButton small variant="ghost" :icon="WandSparkles" @click="tuneFor(finding)">Tune</UiButton>
      <UiPopover label="Dismiss the finding" :width="280">
        <template #trigger>
          <EditButton small variant="ghost" :icon="EyeOff">Dismiss</EditButton>
        </template>
        <form class="stack" @submit.prevent="dismiss">
          <UiField label="Why is it fine?" help="Saved with the project, for your team.">
            <input v-model="note" class="input" />
          </UiField>
          <UiButton variant="primary" type="submit">Dismiss it</UiButton>
        </form>
      </UiPopover>
    </div>
  </article>
</template>

<style scoped>
.finding {
  padding: 10px 12px 6px;
}
.heading {
  align-items: start;
}
.title {
  font-weight: 600;
}
.steps {
  margin-left: -6px;
}
</style>
